/** A task's row. What it holds may be health data, so it is sealed. */
import type { Actor } from '../access/actor';
import type { App } from '../core/app';
import { daysFromNow } from '../core/days';
import { Failure } from '../core/failure';
import type { Work } from '../core/work';
import type { Stored } from '../store/database';
import type { Hidden } from './hidden';
import type { Progress, TaskKind } from './kind';

declare module '../core/bus' {
  interface Topics {
    /** A task has begun, has ended, or hides other rows than before. */
    task: { id: number; ownerId: number | null; hidden: Hidden[] };
  }
}

export type TaskRow = Stored<'task'>;

const SEAL = 'task';
const KEPT_DAYS = 1;
const READ_WITHIN_MS = 60_000;

export const sealed = ({ keys }: App, value: unknown): string | null =>
  value === undefined ? null : keys.seal(SEAL, JSON.stringify(value));

export const unsealed = <T>({ keys }: App, text: string | null): T | undefined =>
  text === null ? undefined : (JSON.parse(keys.unseal(SEAL, text)) as T);

export const kindOf = (app: App, name: string): TaskKind | undefined =>
  app.features.flatMap(({ tasks = [] }) => tasks).find((kind) => kind.name === name);

export const findTask = (app: App, id: number): Promise<TaskRow | undefined> =>
  app.store.db.selectFrom('task').selectAll().where('id', '=', id).executeTakeFirst();

export function failureIn(app: App, { failure }: TaskRow): Failure | undefined {
  const kept = unsealed<ReturnType<Failure['toJSON']>>(app, failure);
  return kept && new Failure(kept.status, kept.message, Array.isArray(kept.errors) ? kept.errors : []);
}

export function columnsOf(app: App, { state, result, hidden, done, total }: Progress): Partial<TaskRow> {
  return {
    ...(state !== undefined && { state: sealed(app, state) }),
    ...(result !== undefined && { result: sealed(app, result) }),
    ...(hidden && { hidden: hidden.length > 0 ? JSON.stringify(hidden) : null }),
    ...(done !== undefined && { done }),
    ...(total !== undefined && { total }),
  };
}

/**
 * For an erasure. A refusal in a report may quote anybody, so ended tasks go, unless a call may be about to read
 * them. And the events of a task that the person started must not bring their name back.
 */
export async function forgetInTasks({ app, db }: Work, userId: number): Promise<void> {
  const ended = db.deleteFrom('task').where('endedAt', '<', new Date(Date.now() - READ_WITHIN_MS).toISOString());
  await ended.where('parentId', 'is', null).execute();
  const theirs = db.selectFrom('task').select(['id', 'actor']).where('ownerId', '=', userId);
  for (const { id, actor } of await theirs.where('status', '=', 'running').execute()) {
    const nameless = { ...unsealed<Actor>(app, actor), name: null, ip: null };
    await db
      .updateTable('task')
      .set({ actor: sealed(app, nameless) })
      .where('id', '=', id)
      .execute();
  }
}

export async function sweepTasks({ db }: Work): Promise<void> {
  await db.deleteFrom('task').where('endedAt', '<', daysFromNow(-KEPT_DAYS)).execute();
}
