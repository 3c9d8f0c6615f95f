/** A caller's delete. One that reaches many rows becomes a task, which hides them all at once. */
import type { Catalog, Entity } from '../../contract/catalog';
import { withEntityNow } from '../../contract/former-names';
import { notFound, type Failure } from '../core/failure';
import type { Work, Writer } from '../core/work';
import { startTask, writeToTheEnd, type Task, type TaskKind } from '../tasks';
import { entitiesUnder } from '../tasks/hidden';
import { AT_ONCE } from '../tasks/piecework';
import { cascadeOf, type Cascade } from './cascade';
import { everyRow, fetchRows } from './read';
import { clearLinks, deleteRows, goesToTrash, inUse, type Allowance } from './remove';
import { open, removeSome, type Opened } from './remove-in-steps';
import { rowsToDelete } from './requests';
import type { Row } from './rows';

export interface Root {
  entity: string;
  id: number;
}

export interface Removal {
  /** Absent until the first row is touched, and empty after the last. */
  opened?: Opened[];
  done?: number;
}

export class TooMuchAtOnce extends Error {}

const allowanceFor = ({ app }: Pick<Work, 'app'>, entity: Entity, left: number): Allowance => ({
  left,
  mayGo: entitiesUnder(app, [{ entity: entity.name, ids: [] }]),
});

/** As `deleteRecords`, but past a few hundred rows it throws `TooMuchAtOnce`, once the rows' own rules have agreed. */
export async function deleteIfFew(work: Work, entity: Entity, ids: number[]): Promise<void> {
  const allowance = allowanceFor(work, entity, AT_ONCE);
  await deleteRows(work, entity, await rowsToDelete(work, entity, ids), { allowance });
  if (allowance.left < 0) throw new TooMuchAtOnce();
}

const rowsOf = (work: Work, entity: Entity, ids: number[]): Promise<Row[]> =>
  fetchRows(work, entity, everyRow(work.db, entity).where('id', 'in', ids));

function heldBack({ staying }: Cascade): Failure | undefined {
  const holding = staying.filter(({ field, ids }) => field.reference?.onDelete === 'restrict' && ids.length > 0);
  const [first] = holding;
  if (!first) return undefined;
  const ids = new Set(holding.flatMap((some) => (some.field === first.field ? some.ids : [])));
  return inUse(first.entity, first.field, ids.size);
}

/** A deleted row may be gone for good, so every rule is asked before the first one goes. */
async function rehearse(task: Task<Root, Removal>, root: Entity, cascade: Cascade): Promise<void> {
  const refusal = heldBack(cascade);
  if (refusal) throw refusal;
  async function inPieces(
    entity: Entity,
    ids: number[],
    run: (work: Work, rows: Row[]) => Promise<void>,
  ): Promise<void> {
    for (let start = 0; start < ids.length;) {
      const piece = ids.slice(start, (start += task.size));
      await task.rehearse(async (work) => run(work, await rowsOf(work, entity, piece)));
    }
  }
  const allowance = allowanceFor(task, root, -1);
  for (const [entity, ids] of cascade.going) {
    const cascaded = [...ids].filter((id) => entity !== root || id !== task.input.id);
    const toTrash = goesToTrash(entity, root.trash);
    await inPieces(entity, cascaded, (work, rows) =>
      deleteRows(work, entity, rows, { toTrash, cascaded: true, allowance }),
    );
  }
  for (const { entity, field, ids, target, targetIds } of cascade.staying)
    await inPieces(entity, ids, (work, rows) =>
      clearLinks(work, { target, ids: targetIds, entity, field, rows, toTrash: false }),
    );
  await inPieces(root, [task.input.id], (work, rows) => deleteRows(work, root, rows, { allowance }));
}

/** Deletes the task's row and all that goes with it. The rest of the task's state stays as it is. */
export async function removeAll<State extends Removal>(task: Task<Root, State>, { going }: Cascade): Promise<void> {
  const root = task.app.entity(task.input.entity);
  if (!task.state.opened)
    await task.step(async (work) => {
      const rows = await rowsOf(work, root, [task.input.id]);
      // Another delete may have taken it along.
      if (rows.length === 0) return { state: { ...task.state, opened: [] } };
      const opened = [await open(work, root, rows, { toTrash: root.trash, cascaded: false })];
      // With the first step, so that a screen which `beforeDelete` tells to read again finds the difference.
      const first = await removeSome({ work, opened, going, size: task.size });
      return { state: { ...task.state, opened: first.opened, done: first.count } };
    });
  while (task.state.opened?.length)
    await task.step(async (work) => {
      const { opened = [], done: before = 0 } = task.state;
      const after = await removeSome({ work, opened, going, size: task.size });
      const done = before + after.count;
      return { state: { ...task.state, opened: after.opened, done }, done };
    });
}

/** For a rule that agreed at the rehearsal and refuses now. What is still stored stays, and the trail says so. */
export async function abandonRemoval(work: Work, { entity: name, id }: Root, { opened = [] }: Removal): Promise<void> {
  if (opened.length === 0) return;
  for (const { entity, ids } of opened)
    await work.db.deleteFrom('trash').where('entity', '=', entity).where('recordId', 'in', ids).execute();
  const { category, singular } = work.app.entity(name);
  const description = `Kept ${singular.en} #${id}: a rule refused its deletion after that had begun`;
  work.record({ action: 'update', category, description, objectType: name, objectId: id });
}

export const removalNow = (catalog: Catalog, { opened, done }: Removal): Removal => ({
  opened: opened?.map((rows) => withEntityNow(catalog, rows)),
  done,
});

export const longDelete: TaskKind<Root, Removal> = {
  name: 'delete',
  renamed: (catalog, input, state) => ({ input: withEntityNow(catalog, input), state: removalNow(catalog, state) }),
  async run(task) {
    const root = task.app.entity(task.input.entity);
    const cascade = await cascadeOf(task, root, [task.input.id]);
    if (!task.state.opened) {
      const sizes = [...cascade.going.values()].map(({ size }) => size);
      const total = [...sizes, ...cascade.staying.map(({ ids }) => ids.length)].reduce((sum, size) => sum + size);
      await task.step(async () => ({ total }));
      await rehearse(task, root, cascade);
    }
    await removeAll(task, cascade);
  },
  undo: (task) => task.finish((work) => abandonRemoval(work, task.input, task.state)),
};

/** Gives the id of the task. */
export async function startDeleting(work: Work, entity: Entity, id: number): Promise<number> {
  await rowsToDelete(work, entity, [id]);
  const hidden = [{ entity: entity.name, ids: [id] }];
  // This server may not have heard yet of a task that has just begun.
  const running = await work.db.selectFrom('task').select('hidden').where('status', '=', 'running').execute();
  if (running.some((task) => task.hidden === JSON.stringify(hidden))) throw notFound();
  return startTask(work, longDelete, { input: { entity: entity.name, id }, state: {}, entity: entity.name, hidden });
}

/** Resolves when the row is gone, with all that follows from that. */
export async function deleteRecord(writer: Writer, entity: Entity, id: number): Promise<void> {
  await writeToTheEnd(writer, (work) => deleteIfFew(work, entity, [id])).catch(async (error: unknown) => {
    if (!(error instanceof TooMuchAtOnce)) throw error;
    await writeToTheEnd(writer, (work) => startDeleting(work, entity, id));
  });
}
