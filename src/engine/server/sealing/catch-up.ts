/**
 * Brings stored rows in step with what is sealed and with the newest keys: after an upgrade, a change of the
 * description, or a rotation. It runs before anything is served, in short transactions, and goes on where it was cut off.
 */
import { createHash } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import type { StoredTable } from '../../contract/stored-schema';
import type { App } from '../core/app';
import { Failure } from '../core/failure';
import { BACKUP_LOCK } from '../resource/stored-files';
import { untyped, type Columns, type Db } from '../store/database';
import { removeSafetyCopies } from '../store/safety-copy';
import { PlainFiles } from './plain-files';
import { changesTo } from './row-changes';

const PAGE_ROWS = 200;
const RETRY_LOCK_MS = 200;

interface Behind {
  name: string;
  aim: string;
  lastId: number | null;
}

const isConcerned = ({ keys }: App, { mayHoldSealed, columns }: StoredTable): boolean =>
  mayHoldSealed || (keys.generations.length > 1 && Object.values(columns).some(({ holds }) => holds?.sealedFor));

async function tablesBehind(app: App): Promise<Behind[]> {
  const progress = await app.store.db.selectFrom('sealProgress').selectAll().execute();
  // A step of SQL may have written any text anywhere.
  const sqlSteps = app.migrations.flatMap(({ steps }) => steps).filter(({ op }) => op === 'sql').length;
  return [...app.seals.schema.tables].flatMap(([name, table]) => {
    if (!isConcerned(app, table)) return [];
    const shape = JSON.stringify([table.columns, table.indexes, table.derived, sqlSteps, app.seals.keys.version]);
    const aim = createHash('sha256').update(shape).digest('base64url');
    const made = progress.find((row) => row.tableName === name && row.aim === aim);
    return made?.lastId === null && !made.hasLeftTraces ? [] : { name, aim, lastId: made ? made.lastId : 0 };
  });
}

async function noteProgress(db: Db, { name, aim }: Behind, lastId: number | null, hasWritten: boolean): Promise<void> {
  const state = { aim, lastId, ...(hasWritten && { hasLeftTraces: true }) };
  await db
    .insertInto('sealProgress')
    .values({ tableName: name, hasLeftTraces: false, ...state })
    .onConflict((clash) => clash.column('tableName').doUpdateSet(state))
    .execute();
}

/** A damaged row stays as it is, and is refused when it is read. */
const changesOrNone = (app: App, table: string, row: Columns, files: PlainFiles): Promise<Columns> =>
  changesTo(app, table, row, files).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    app.log.error(error.issues[0]?.args ?? {}, 'a sealed value does not open');
    return {};
  });

/** Stores the changes to a page of rows. The progress is noted by a later page, once no plain file of this one is left. */
async function store(
  app: App,
  table: string,
  changes: Map<unknown, Columns>,
  files: PlainFiles,
  note: (db: Db) => Promise<void>,
): Promise<void> {
  await app.store.transaction(async (db) => {
    for (const [id, values] of changes) await untyped(db).updateTable(table).set(values).where('id', '=', id).execute();
    await files.register(db);
    await note(db);
  });
  await files.removeOriginals();
}

async function catchUpRows(app: App, behind: Behind): Promise<void> {
  const { name } = behind;
  const texts = Object.entries(app.seals.schema.table(name).columns).filter(([, { type }]) => type === 'text');
  const page = untyped(app.store.db)
    .selectFrom(name)
    .select(['id', ...texts.map(([column]) => column)])
    .orderBy('id')
    .limit(PAGE_ROWS);
  for (let after = behind.lastId ?? 0; ;) {
    const rows = await page.where('id', '>', after).execute();
    if (rows.length === 0) return;
    const files = new PlainFiles(app);
    const changes = new Map<unknown, Columns>();
    for (const row of rows) {
      const values = await changesOrNone(app, name, row, files);
      if (Object.keys(values).length > 0) changes.set(row.id, values);
    }
    await store(app, name, changes, files, (db) => noteProgress(db, behind, after, changes.size > 0));
    after = rows.at(-1)?.id as number;
  }
}

async function catchUpTrash(app: App, behind: Behind): Promise<void> {
  const entries = app.store.db.selectFrom('trash').select(['id', 'content', 'fileKeys']);
  const page = entries.where('entity', '=', behind.name).orderBy('id').limit(PAGE_ROWS);
  for (let after = 0; ;) {
    const found = await page.where('id', '>', after).execute();
    if (found.length === 0) return;
    const files = new PlainFiles(app);
    const changes = new Map<unknown, Columns>();
    for (const entry of found) {
      const row = JSON.parse(entry.content) as Columns;
      const content = JSON.stringify({ ...row, ...(await changesOrNone(app, behind.name, row, files)) });
      const fileKeys = JSON.stringify(files.renamed(JSON.parse(entry.fileKeys ?? '[]') as string[]));
      // The row may have been deleted before its entity was sensitive.
      const title = app.seals.of(behind.name).columns.length > 0 && { title: `#${String(row.id)}` };
      if (content !== entry.content) changes.set(entry.id, { content, fileKeys, ...title });
    }
    await store(app, 'trash', changes, files, (db) => noteProgress(db, behind, behind.lastId, changes.size > 0));
    after = found.at(-1)?.id as number;
  }
}

/** Gets the former values out of the database's files. Says whether there were any. */
async function removeTraces(app: App): Promise<boolean> {
  const { store: database, settings, seals } = app;
  const marked = database.db.selectFrom('sealProgress').select('tableName').where('hasLeftTraces', '=', true);
  const tables = (await marked.execute()).map(({ tableName }) => tableName);
  if (tables.length === 0) return false;
  await removeSafetyCopies(settings.DATA_DIR);
  for (const table of database.dialect === 'postgres' ? [...tables, 'trash'] : [])
    if (seals.schema.tables.has(table)) await sql`vacuum (full, analyze) ${sql.id(table)}`.execute(database.db);
  await database.transaction(async (db) => {
    database.noteErasure();
    await db.updateTable('sealProgress').set({ hasLeftTraces: false }).execute();
  });
  return true;
}

/** Says whether any row was sealed anew. */
export async function catchUpSeals(app: App): Promise<boolean> {
  while ((await tablesBehind(app)).length > 0) {
    // It keeps out other servers that start, and a backup, which needs the files of its rows.
    const release = await app.locks.take(BACKUP_LOCK);
    if (!release) {
      await pause(RETRY_LOCK_MS);
      continue;
    }
    try {
      for (const behind of (await tablesBehind(app)).filter(({ lastId }) => lastId !== null)) {
        await catchUpTrash(app, behind);
        await catchUpRows(app, behind);
        await app.store.transaction((db) => noteProgress(db, behind, null, false));
      }
      return await removeTraces(app);
    } finally {
      await release();
    }
  }
  return false;
}
