import { entityNameNow } from '../../../contract/former-names';
import type { Schemas } from '../../../contract/generated';
import { TASKS_CHANGED } from '../../../contract/socket';
import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { conflict, notFound } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { write, type Reader } from '../../core/work';
import { entitiesUnder, hiddenBy, loadHidden, noteHidden } from '../../tasks/hidden';
import { failureIn, findTask, kindOf, sweepTasks, unsealed, type TaskRow } from '../../tasks/records';
import { runnerOf, TASKS_JOB } from '../../tasks/runner';
import { sendToEach } from '../socket/connections';

declare module '../../core/bus' {
  interface Topics {
    /** Rows of these entities were hidden or shown. Each server tells its own listeners. */
    reachChanged: { entities: string[] };
  }
}

export function presentTask(app: App, row: TaskRow): Schemas['Task'] {
  const { id, kind, status, done, total, createdAt } = row;
  const entity = row.entity && entityNameNow(app.catalog, row.entity);
  const stoppable = Boolean(kindOf(app, kind)?.stoppable) && status === 'running' && !row.failure;
  const outcome = {
    result: unsealed<Schemas['Task']['result']>(app, row.result),
    failure: failureIn(app, row)?.toJSON(),
  };
  return { id, kind, entity, status, done, total, stoppable, createdAt, ...outcome };
}

async function ownTask({ app, actor }: Reader, id: number): Promise<TaskRow> {
  const row = await findTask(app, id);
  if (row?.ownerId !== actor.userId) throw notFound();
  return row;
}

async function resume(app: App): Promise<void> {
  await loadHidden(app);
  const running = await app.store.db.selectFrom('task').select('id').where('status', '=', 'running').execute();
  for (const { id } of running) runnerOf(app).carryOn(id);
}

export const tasks = withOperations('tasks', {
  handlers: {
    async ownTasks({ app, actor, db }) {
      const running = db.selectFrom('task').selectAll().where('status', '=', 'running').orderBy('id');
      const rows = await running.where('ownerId', '=', actor.userId).execute();
      return rows.map((row) => ({ ...presentTask(app, row), result: undefined }));
    },
    readTask: async (call) => presentTask(call.app, await ownTask(call, call.params.id)),
    async stopTask(call) {
      const { id, kind } = await ownTask(call, call.params.id);
      if (!kindOf(call.app, kind)?.stoppable) throw conflict('TASK_NOT_STOPPABLE');
      await write(call, ({ db }) => db.updateTable('task').set({ stopAsked: true }).where('id', '=', id).execute());
      return presentTask(call.app, await ownTask(call, id));
    },
  },
  async prepare(app) {
    app.bus.subscribe('task', ({ id, ownerId, hidden }) => {
      const entities = entitiesUnder(app, [...hiddenBy(app, id), ...hidden]);
      noteHidden(app, id, hidden);
      if (entities.length > 0) app.bus.publishHere('reachChanged', { entities });
      return sendToEach(
        app,
        () => ({ type: TASKS_CHANGED, data: { id } }),
        ({ userId }) => userId === ownerId,
      );
    });
    app.bus.subscribe('rejoined', () => loadHidden(app));
    await loadHidden(app);
  },
  start: async (app) => void (runnerOf(app).isServing = true),
  stop: (app) => runnerOf(app).stop(),
  jobs: [
    { name: TASKS_JOB, everySeconds: 10, run: resume },
    { name: 'old-tasks', everySeconds: 3600, run: (app) => write({ app, actor: SYSTEM }, sweepTasks) },
  ],
});
