/** Long work, done in short writes so that nobody waits for it. */
import type { App } from '../core/app';
import { Failure, notFound } from '../core/failure';
import { write, type Work, type Writer } from '../core/work';
import type { Progress, TaskKind } from './kind';
import { columnsOf, failureIn, findTask, sealed, unsealed, type TaskRow } from './records';
import { runnerOf } from './runner';

export type { Progress, Task, TaskKind } from './kind';

const LOOK_EVERY_MS = 1000;

/** The tasks that a write has started. By `afterCommit`, which a work keeps when it is copied for another actor. */
const startedIn = new WeakMap<Work['afterCommit'], number[]>();

type Start<Input, State, Result> = Progress<State, Result> & { input: Input; state: State; entity?: string };

/** Stores a task with this write, and gives its id. It runs as the work's actor once the write is committed. */
export async function startTask<Input, State, Result>(
  work: Work,
  kind: TaskKind<Input, State, Result>,
  { input, entity, ...progress }: Start<Input, State, Result>,
): Promise<number> {
  const { app, db, actor } = work;
  const ownerId = actor.userId;
  const values = {
    ...columnsOf(app, progress),
    kind: kind.name,
    entity,
    status: 'running' as const,
    ownerId,
    parentId: work.taskId,
    actor: sealed(app, actor),
    createdAt: new Date().toISOString(),
  };
  const { id } = await db.insertInto('task').values(values).returning('id').executeTakeFirstOrThrow();
  const content = sealed(app, input ?? null) as string;
  await db.insertInto('taskInput').values({ taskId: id, content }).execute();
  startedIn.get(work.afterCommit)?.push(id);
  work.afterCommit(() => {
    app.bus.publish('task', { id, ownerId, hidden: progress.hidden ?? [] });
    if (runnerOf(app).isServing) runnerOf(app).carryOn(id);
  });
  return id;
}

async function ended(app: App, id: number): Promise<TaskRow> {
  const runner = runnerOf(app);
  let wake = (): void => undefined;
  const unsubscribe = app.bus.subscribe('task', (news) => news.id === id && wake());
  const timer = setInterval(() => wake(), LOOK_EVERY_MS);
  try {
    for (;;) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const row = await findTask(app, id);
      if (!row) throw notFound();
      if (row.status !== 'running') return row;
      if (runner.isStopping || runner.stalled.has(id)) throw new Failure(503, 'TASK_DELAYED');
      runner.carryOn(id);
      await woken;
    }
  } finally {
    clearInterval(timer);
    unsubscribe();
  }
}

/** Waits for the tasks that this one's steps have started, and for theirs. */
export async function childrenEnded(app: App, id: number): Promise<void> {
  for (const child of await app.store.db.selectFrom('task').select('id').where('parentId', '=', id).execute()) {
    await ended(app, child.id);
    await childrenEnded(app, child.id);
  }
}

/** Waits for a task, and for those that it started, on whichever server. It throws the `Failure` that ended it. */
export async function taskResult<Result>(app: App, id: number): Promise<Result> {
  const row = await ended(app, id);
  await childrenEnded(app, id);
  const failure = failureIn(app, row);
  if (failure) throw failure;
  return unsealed(app, row.result) as Result;
}

/** The list fills with the tasks that this work goes on to start. */
function watchStarts(work: Work): number[] {
  const started: number[] = [];
  startedIn.set(work.afterCommit, started);
  return started;
}

/** A write that also waits for every task that it starts. */
export async function writeToTheEnd<T>(writer: Writer, run: (work: Work) => Promise<T>): Promise<T> {
  const { value, started } = await write(writer, async (work) => ({
    started: watchStarts(work),
    value: await run(work),
  }));
  for (const id of started) await taskResult(writer.app, id);
  return value;
}
