/** Deletes what has outlived its period, in the short steps of a task. */
import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { isRefusal } from '../../core/failure';
import { readerFor, write, type Work } from '../../core/work';
import { startDeleting, TooMuchAtOnce } from '../../resource/long-delete';
import { startTask, type Task, type TaskKind } from '../../tasks';
import { dueIds, periodOf, retainedKinds, startOf, type Kind } from './kinds';

interface Swept {
  after: number;
  removed: number;
}

type Sweep = Task<{ kind: string }, Swept>;

export const PERIOD_GUARD = 'retention';

/** The period was changed after these rows had been found. */
class Outdated extends Error {}

function step(task: Sweep, kind: Kind, days: number, ids: number[], remove: (work: Work) => Promise<number>) {
  return task.step(async (work) => {
    await work.guard(PERIOD_GUARD, kind.name);
    if ((await periodOf(work.db, kind)) !== days) throw new Outdated();
    return { state: { after: Math.max(...ids), removed: task.state.removed + (await remove(work)) } };
  });
}

/** A refusal undoes its whole step, so the rows are halved until the one that must stay is alone. */
async function removeOrSkip(task: Sweep, kind: Kind, days: number, ids: number[]): Promise<void> {
  const alone = (remove: (work: Work) => Promise<number>): Promise<void> => step(task, kind, days, ids, remove);
  try {
    await alone((work) => kind.remove(work, ids, startOf(days)));
  } catch (error) {
    const isTooMuch = error instanceof TooMuchAtOnce;
    if (!isTooMuch && !isRefusal(error)) throw error;
    const half = Math.floor(ids.length / 2);
    if (half > 0) {
      for (const some of [ids.slice(0, half), ids.slice(half)]) await removeOrSkip(task, kind, days, some);
      return;
    }
    // A row with many others below it gets a task of its own, whose events say what became of it.
    await alone(async (work) => {
      if (isTooMuch && kind.entity) await startDeleting(work, kind.entity, ids[0] as number);
      return 0;
    });
  }
}

async function removeDue(task: Sweep, kind: Kind): Promise<void> {
  for (;;) {
    const days = await periodOf(task.db, kind);
    const ids = days === undefined ? [] : await dueIds(task, kind, days, task.state.after, task.size);
    if (days === undefined || ids.length === 0) return;
    const before = task.state.removed;
    try {
      await removeOrSkip(task, kind, days, ids);
    } catch (error) {
      if (error instanceof Outdated) continue;
      throw error;
    }
    if (kind.inOrder && task.state.removed - before < ids.length) return;
  }
}

export const retentionSweep: TaskKind<{ kind: string }, Swept> = {
  name: 'retention',
  async run(task) {
    const kind = retainedKinds(task.app).find(({ name }) => name === task.input.kind);
    if (!kind) return;
    await removeDue(task, kind);
    await task.finish(async (work) => {
      const { removed } = task.state;
      if (removed === 0) return;
      work.app.store.noteErasure();
      const description = `Deleted ${kind.label.en} that had outlived the retention period: ${removed}`;
      work.record({ action: 'delete', category: 'operations', description, objectType: kind.entity?.name });
    });
  },
};

async function startSweep(work: Work, { name }: Kind): Promise<void> {
  const running = work.db.selectFrom('task').select('id').where('status', '=', 'running');
  if (await running.where('kind', '=', retentionSweep.name).where('entity', '=', name).executeTakeFirst()) return;
  await startTask(work, retentionSweep, { input: { kind: name }, state: { after: 0, removed: 0 }, entity: name });
}

/** A job, so no two servers start the same sweep. */
export async function startSweeps(app: App): Promise<void> {
  const reader = readerFor(app, SYSTEM);
  const periods = await reader.db.selectFrom('retentionPeriod').selectAll().execute();
  for (const kind of retainedKinds(app)) {
    const days = periods.find((period) => period.kind === kind.name)?.days;
    if (days !== undefined && (await dueIds(reader, kind, days, 0, 1)).length > 0)
      await write(reader, (work) => startSweep(work, kind));
  }
}
