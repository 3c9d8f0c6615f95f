import { sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/engine/server/store/open';
import { ADMIN, apiClient, signIn } from '../support/api';
import { emptyOn, eventually, launch, SECRET_KEY, testOn } from '../support/installations';
import { outbox } from '../support/outbox';
import { outcome } from '../support/people';
import { PGBOUNCER, pgbouncerBefore } from '../support/pgbouncer';
import { startPostgres } from '../support/postgres';
import { runCommand } from '../support/process';

const readinessOf = async (server) => (await (await fetch(`${server.url}/readyz`)).json()).response;
const READY = { database: true, files: true, saving: true };

async function connectTo(url) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

testOn('postgres')("times are right whatever the database's zone and the URL's options", async () => {
  const settings = await emptyOn('postgres');
  const owner = await connectTo(settings.DATABASE_URL);
  for (const setting of [`timezone = 'Asia/Kolkata'`, `datestyle = 'German'`])
    await owner.query(`alter database ${owner.database} set ${setting}`);
  settings.DATABASE_URL += '?options=-c%20statement_timeout%3D60000';
  const admin = await signIn((await launch(settings)).url, ADMIN);
  const { id, createdAt } = await admin.create('/emotion', { title: 'Joy' });
  expect((await admin.get(`/emotion/${id}`)).response.createdAt).toBe(createdAt);
  expect(await runCommand(settings, ['verify-audit'])).toMatchObject({ code: 0 });

  const store = openStore(settings, () => undefined);
  onTestFinished(() => store.close());
  const read = await store.transaction(async (db) => {
    await sql`set local timezone = 'Asia/Kolkata'`.execute(db);
    return sql`select '2030-01-02 03:04:05.6Z'::timestamptz as at, current_setting('statement_timeout') as kept`.execute(
      db,
    );
  });
  expect(read.rows).toEqual([{ at: '2030-01-02T03:04:05.600Z', kept: '1min' }]);
});

test.runIf(PGBOUNCER && process.env.TEST_POSTGRES_URL)('two servers work through PgBouncer', async () => {
  const settings = { ...(await emptyOn('postgres')), TRUST_PROXY: 'on' };
  settings.DATABASE_URL = await pgbouncerBefore(settings.DATABASE_URL);
  const servers = await Promise.all([launch(settings), launch(settings)]);
  const { token } = await signIn(servers[0].url, ADMIN);
  const callers = servers.map(({ url }) => apiClient(url, token, { 'idempotency-key': 'one' }));
  const [rule, same] = await Promise.all(callers.map((one) => one.create('/ipfilter', { ipaddress: '203.0.113.9' })));
  expect(same).toEqual(rule);
  for (const server of servers) {
    const blocked = apiClient(server.url, undefined, { 'x-forwarded-for': '203.0.113.9' });
    await eventually(async () => expect((await blocked.get('/check-server')).status).toBe(403));
    expect(await readinessOf(server)).toEqual(READY);
  }
  expect(await runCommand(settings, ['backup', settings.DATA_DIR])).toMatchObject({ code: 0 });
});

testOn('postgres')('a frozen server is taken over from, and a save that was given up is not stored', async () => {
  const settings = await emptyOn('postgres');
  const [frozen, other] = await Promise.all([launch(settings), launch(settings)]);
  const admin = await signIn(other.url, ADMIN);

  // The table's lock keeps the write at its commit, with the audit chain in hand, until its server has been stopped.
  const owner = await connectTo(settings.DATABASE_URL);
  await owner.query('begin; lock table "eventLink" in share mode');
  const cutShort = apiClient(frozen.url, admin.token).post('/emotion', { title: 'Cut short' });
  const waitersFor = async (type) => {
    const here = 'database = (select oid from pg_database where datname = current_database())';
    return (await owner.query(`select from pg_locks where not granted and locktype = $1 and ${here}`, [type])).rowCount;
  };
  await eventually(async () => expect(await waitersFor('relation')).toBe(1));
  process.kill(frozen.pid, 'SIGSTOP');
  await owner.query('commit');

  await eventually(async () => expect(await readinessOf(other)).toEqual({ ...READY, saving: false }));
  await admin.create('/emotion', { title: 'Taken over' });

  // No write begins beside a transaction that is alone, such as a migration.
  const store = openStore(settings, () => undefined);
  onTestFinished(() => store.close());
  const givingUp = new AbortController();
  await store.transaction(async () => {
    const abandoned = fetch(`${other.url}/api/v1/emotion`, {
      method: 'POST',
      headers: { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ title: 'Abandoned' }),
      signal: givingUp.signal,
    });
    await eventually(async () => expect(await waitersFor('advisory')).toBeGreaterThan(0));
    givingUp.abort();
    await expect(abandoned).rejects.toThrow();
    // The server has seen the caller leave once it has answered a later one.
    await admin.get('/emotion');
  });

  await admin.create('/invitation', { email: 'guest@example.org' });
  await eventually(() => expect(outbox(other, 'guest@example.org')).toHaveLength(1));
  expect(await readinessOf(other)).toEqual(READY);
  process.kill(frozen.pid, 'SIGCONT');
  expect(outcome(await cutShort)).toBe('503 DATABASE_UNAVAILABLE');
  await eventually(async () => expect(await readinessOf(frozen)).toEqual(READY));
  expect((await admin.get('/emotion')).response.rows.map(({ title }) => title)).toEqual(['Taken over']);
});

testOn('postgres')('a frozen database answers 503, and one that only reads is not ready', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const server = await launch({ DATABASE_URL: postgres.url, SECRET_KEY });
  const admin = await signIn(server.url, ADMIN);
  postgres.signal('SIGSTOP');
  try {
    const [ready, ...answers] = await Promise.all([
      readinessOf(server),
      admin.get('/emotion'),
      admin.post('/emotion', { title: 'During' }),
    ]);
    expect(answers.map(outcome)).toEqual(Array(2).fill('503 DATABASE_UNAVAILABLE'));
    expect(ready).toEqual({ database: false, files: true, saving: false });
  } finally {
    postgres.signal('SIGCONT');
  }
  await eventually(async () => expect(await readinessOf(server)).toEqual(READY));
  expect((await admin.get('/emotion')).response.count).toBe(0);

  const owner = await connectTo(postgres.url);
  await owner.query('alter system set default_transaction_read_only = on');
  await owner.query('select pg_reload_conf()');
  await eventually(async () => expect(await readinessOf(server)).toEqual({ ...READY, saving: false }));
});
