/**
 * Stores an import's new rows in short steps, hidden from every reader, and shows them with one commit. Their events
 * follow in further steps. Whatever a crash leaves is in `stagedImport`, and `settle` ends it.
 */
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Entity } from '../../../contract/catalog';
import { SYSTEM } from '../../access/actor';
import { perApp, type App } from '../../core/app';
import { conflict } from '../../core/failure';
import { write, type Work } from '../../core/work';
import { untyped, type Db, type Stored } from '../../store/database';
import { reserveIds } from '../../store/hidden-rows';
import type { Release } from '../../store/locks';
import { runnerOf } from '../../tasks/runner';
import { rulesOf } from '../rules';
import { heldImport, recordBlocks, type StagedImport } from './owed-events';

const DISCARDED_AT_ONCE = 250;
const RETRY_MS = 50;

/** Rules that may store or send something more, or weigh a row against others, need the whole import in one write. */
export const allowsSteps = (app: App, entity: Entity): boolean =>
  rulesOf(app, entity).every(
    (rules) => rules.importsInSteps ?? !(rules.authorize ?? rules.renews ?? rules.beforeWrite ?? rules.afterWrite),
  );

const lockedHere = perApp(() => new Set<string>());

/** Nothing, while an import of this entity is under way on any server. */
async function tryLock(app: App, { name }: Entity): Promise<Release | undefined> {
  // PostgreSQL would grant a server the lock that it holds already.
  const locked = lockedHere(app);
  if (locked.has(name)) return undefined;
  locked.add(name);
  let release: Release | undefined;
  try {
    release = await app.locks.take(`import ${name}`);
  } finally {
    if (!release) locked.delete(name);
  }
  return release && (() => release().finally(() => locked.delete(name)));
}

export async function lockImports(app: App, entity: Entity, whileWaiting: () => Promise<void>): Promise<Release> {
  for (; ; await pause(RETRY_MS)) {
    const release = await tryLock(app, entity);
    if (release) return release;
    await whileWaiting();
  }
}

const change = (db: Db, { id }: StagedImport, values: Partial<Stored<'stagedImport'>>): Promise<unknown> =>
  db.updateTable('stagedImport').set(values).where('id', '=', id).execute();

export async function beginStaging({ app, actor, db }: Work, entity: Entity, count: number): Promise<StagedImport> {
  const firstId = await reserveIds(db, app.store.dialect, entity.name, count);
  const by = { actorId: actor.userId, actorName: actor.name, actorIp: actor.ip };
  return db
    .insertInto('stagedImport')
    .values({ entity: entity.name, firstId, lastId: firstId + count - 1, hiddenRows: 0, state: 'hidden', ...by })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Refuses if something that the rows refer to was deleted, or another server took this one for dead. */
async function stillHidden(work: Work, staged: StagedImport): Promise<void> {
  const now = await heldImport(work, staged.entity);
  if (now?.id !== staged.id || now.state !== 'hidden') throw conflict('IMPORT_OVERTAKEN');
}

/** `store` fills the reserved ids up to `lastId`. It sees the rows of the earlier steps, as one long write would. */
export async function stageRows(
  work: Work,
  staged: StagedImport,
  lastId: number,
  store: () => Promise<void>,
): Promise<void> {
  await stillHidden(work, staged);
  await change(work.db, staged, { hiddenTo: null, hiddenRows: 0 });
  await store();
  await change(work.db, staged, { hiddenTo: lastId, hiddenRows: lastId - staged.firstId + 1 });
}

export async function showRows(work: Work, staged: StagedImport): Promise<void> {
  await stillHidden(work, staged);
  await change(work.db, staged, { state: 'shown', hiddenTo: null, hiddenRows: 0 });
  work.afterCommit(() => work.app.bus.publish('changed', { entity: staged.entity, action: 'create' }));
}

/** Returns whether any are left. */
async function discardSome({ db }: Work, staged: StagedImport): Promise<boolean> {
  if (staged.hiddenTo === null) return false;
  const from = Math.max(staged.firstId, staged.hiddenTo - DISCARDED_AT_ONCE + 1);
  const { numDeletedRows } = await untyped(db)
    .deleteFrom(staged.entity)
    .where(sql<boolean>`"id" between ${from} and ${staged.hiddenTo}`)
    .executeTakeFirstOrThrow();
  const hiddenRows = staged.hiddenRows - Number(numDeletedRows);
  await change(db, staged, { state: 'abandoned', hiddenTo: from - 1, hiddenRows });
  return from > staged.firstId;
}

/** Returns whether more is to be done. */
async function settleSome(work: Work, entity: Entity): Promise<boolean> {
  const staged = await heldImport(work, entity.name);
  if (!staged) return false;
  const isUnfinished =
    staged.state === 'shown'
      ? await recordBlocks(work, entity, staged, (owed) => owed.slice(0, 1))
      : await discardSome(work, staged);
  if (!isUnfinished) await work.db.deleteFrom('stagedImport').where('id', '=', staged.id).execute();
  return isUnfinished;
}

/** Takes hidden rows away again, or stores the events of rows that were shown. The caller holds the lock. */
export async function settle(app: App, entity: Entity): Promise<void> {
  const step = (): Promise<boolean> =>
    write({ app, actor: SYSTEM }, (work) => settleSome(work, entity), { apart: true });
  while (!runnerOf(app).isStopping && (await step())) await nextTurn();
}

/** Waits for the events of the rows that were shown last, and stores them itself if nobody else does. */
export async function untilRecorded(app: App, { name }: Entity): Promise<void> {
  const owing = app.store.db
    .selectFrom('stagedImport')
    .select('id')
    .where('entity', '=', name)
    .where('state', '=', 'shown');
  const first = await owing.executeTakeFirst();
  while (first && !runnerOf(app).isStopping && (await owing.where('id', '=', first.id).executeTakeFirst())) {
    await pause(RETRY_MS);
    await settleLeftovers(app, 'shown');
  }
}

/** For the imports whose server has died. */
export async function settleLeftovers(app: App, only?: StagedImport['state']): Promise<void> {
  for (const { entity: name, state } of await app.store.db.selectFrom('stagedImport').selectAll().execute()) {
    const entity = app.catalog.entities[name];
    const release = entity && (only ?? state) === state && (await tryLock(app, entity));
    if (release) await settle(app, entity).finally(release);
  }
}
