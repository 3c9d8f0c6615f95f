import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WRITE_WAIT_MS } from './database';
import { DatabaseBusy } from './faults';
import { openStore, SQLITE_FILE } from './open';
import { copyBeforeMigration } from './safety-copy';
import { PageGaps } from './sqlite-gaps';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'haven-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function open(DATA_DIR = scratch()) {
  const store = openStore({ DATA_DIR }, (error) => expect.soft(error).toBeUndefined());
  return { store, run: (text: string) => store.transaction((db) => sql.raw(text).execute(db)) };
}

const bytesIn = (folder: string) => Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));

/** Rows that grow are moved about, and leave copies behind. */
function fillWithMovedRows(folder: string): void {
  const database = new Database(join(folder, SQLITE_FILE));
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  database.exec('pragma secure_delete = on; create table note (id integer primary key, owner, title, body); begin');
  database.exec('create index by_title on note (title)');
  const insert = database.prepare('insert into note (owner, title, body) values (?, ?, ?)');
  const grow = database.prepare('update note set body = body || ? where id = ?');
  for (let count = 1; count <= 5000; count++) {
    const owner = below(10) === 0 ? 'erased' : 'kept';
    insert.run(owner, `${below(1e6)} ${owner}`, `${owner} ${'x'.repeat(below(50) === 0 ? 9000 : below(300))}`);
    grow.run('y'.repeat(below(100)), below(count));
  }
  database.exec('commit').close();
}

async function startAndStop(folder: string): Promise<void> {
  const { store, run } = open(folder);
  await run('select 1');
  await store.close();
}

const ERASE = `delete from note where owner = 'erased'`;

test('an erasure, and an earlier one, leave no copy in the gaps of pages, and harm no row', async () => {
  const [now, earlier] = [scratch(), scratch()];
  fillWithMovedRows(now);
  cpSync(now, earlier, { recursive: true });
  const plain = new Database(join(earlier, SQLITE_FILE)).exec(`pragma secure_delete = on; ${ERASE}`);
  const kept = plain.prepare('select * from note').all();
  plain.close();
  expect(bytesIn(earlier).includes('erased')).toBe(true);
  await startAndStop(earlier);

  await startAndStop(now);
  const { store, run } = open(now);
  await run(`update note set body = body || 'zz' where id % 3 = 0`);
  await run(`update note set body = substr(body, 1, length(body) - 2) where id % 3 = 0`);
  await store.transaction(async (db) => {
    await sql.raw(ERASE).execute(db);
    store.noteErasure();
  });
  await store.close();

  for (const folder of [now, earlier]) {
    expect(bytesIn(folder).includes('erased')).toBe(false);
    const database = new Database(join(folder, SQLITE_FILE));
    expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(database.prepare('select * from note').all()).toEqual(kept);
    database.close();
  }
});

test('the file is left alone while the log holds pages, which a backup keeps there, and is cleaned afterwards', async () => {
  const folder = scratch();
  fillWithMovedRows(folder);
  const backup = new Database(join(folder, SQLITE_FILE)).exec('analyze; pragma journal_mode = wal; begin');
  const all = backup.prepare('select * from note').all() as { owner: string }[];
  const { store } = open(folder);
  await store.transaction(async (db) => {
    await sql.raw(ERASE).execute(db);
    store.noteErasure();
  });
  const before = readFileSync(join(folder, SQLITE_FILE));
  await store.close();
  expect(readFileSync(join(folder, SQLITE_FILE)).equals(before)).toBe(true);
  expect(backup.exec('pragma shrink_memory').prepare('select * from note').all()).toEqual(all);

  backup.exec('commit');
  await startAndStop(folder);
  expect(backup.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(backup.prepare('select * from note').all()).toEqual(all.filter(({ owner }) => owner === 'kept'));
  backup.close();
  expect(bytesIn(folder).includes('erased')).toBe(false);
});

test('a damaged page is not taken for one with a gap', async () => {
  const file = join(scratch(), SQLITE_FILE);
  const database = new Database(file);
  database.exec(`create table note (body); insert into note values ('first'), ('second')`).close();
  const damaged = readFileSync(file);
  // The second page now says that its cells begin at its last byte.
  damaged.writeUInt16BE(4095, 4096 + 5);
  writeFileSync(file, damaged);
  const gaps = new PageGaps(file, 4096);
  gaps.zero([4096]);
  gaps.close();
  expect(readFileSync(file).equals(damaged)).toBe(true);
});

test.each([1, 300])('the copy from before an upgrade holds no words that an old index kept of %i rows', (rows) => {
  const folder = scratch();
  const old = new Database(join(folder, SQLITE_FILE)).exec(`
    pragma secure_delete = on;
    create table note (id integer primary key, body);
    create virtual table words using fts5(body, content=note, content_rowid=id, tokenize=trigram, detail=none);
    create trigger added after insert on note begin insert into words (rowid, body) values (new.id, new.body); end;
    create trigger removed after delete on note begin
      insert into words (words, rowid, body) values ('delete', old.id, old.body);
    end;
    begin`);
  for (let count = 0; count < rows; count++)
    old.exec(`insert into note (body) values ('kept ${count * 7919}'), ('მარტოობა')`);
  old.exec(`delete from note where body = 'მარტოობა'; commit`).close();
  const holdsWord = (file: string) => ['არტ', 'ოობ'].some((part) => readFileSync(file).includes(part.slice(1)));
  expect(holdsWord(join(folder, SQLITE_FILE))).toBe(true);

  const copy = copyBeforeMigration(folder, 'next');
  expect(holdsWord(copy)).toBe(false);
  const database = new Database(copy);
  expect(database.prepare(`select count(*) from words where words match 'kep'`).pluck().get()).toBe(rows);
  database.close();
});

test('reading connections plan for a table that has grown as they would after a restart', async () => {
  const folder = scratch();
  const { store, run } = open(folder);
  await run('create table note (id integer primary key, owner, kind)');
  for (const column of ['owner', 'kind']) await run(`create index by_${column} on note (${column})`);
  const add = (rows: number, columns: string) =>
    run(`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${rows})
      insert into note (owner, kind) select ${columns} from n`);
  // Rows come in the order of the index that was chosen.
  const query = sql`select id from note where owner in (-1, -2) and kind in (-1, -2)`.compile(store.db);
  const orders = async ({ db, slowly } = store) => [(await db.executeQuery(query)).rows, await slowly(query)];
  await run('insert into note (owner, kind) values (-1, -2), (-2, -1)');
  await add(50, '0, i');
  await store.transaction(store.analyze);
  const before = await orders();

  await add(5000, 'i, 0');
  const after = await orders();
  await store.close();
  const restarted = open(folder).store;
  expect(after).toEqual(await orders(restarted));
  expect(after).not.toEqual(before);
  await restarted.close();
});

test('a write whose turn does not come in time is refused and never begun, and readiness says so', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { store } = open();
  let finish = (): void => undefined;
  const long = store.transaction(() => new Promise<void>((resolve) => (finish = resolve)));
  const begun = vi.fn(async () => undefined);
  const late = store.transaction(begun).catch((error: unknown) => error);
  await vi.advanceTimersByTimeAsync(WRITE_WAIT_MS - 1);
  await store.checkWriting();

  await vi.advanceTimersByTimeAsync(2);
  const check = store.checkWriting().catch((error: unknown) => error);
  await vi.advanceTimersByTimeAsync(5000);
  expect([await late, await check]).toEqual([new DatabaseBusy(), new DatabaseBusy()]);
  finish();
  await long;
  await store.checkWriting();
  expect(begun).not.toHaveBeenCalled();
  await store.close();
});

test("a write waits for another process's without blocking this one", async () => {
  const folder = scratch();
  const { store, run } = open(folder);
  const other = new Database(join(folder, SQLITE_FILE)).exec('begin immediate');
  const waiting = run('create table note (id)');
  setTimeout(() => other.exec('commit').close(), 50);
  await expect(waiting).resolves.toBeDefined();
  await store.close();
});
