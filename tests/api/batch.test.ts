/** `POST <list path>/batch`: several updates, all or none. */
import { expect, test } from 'vitest';
import { entityNamed } from '../support/project';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;
const pathOf = (name) => entityNamed(name).calls.list.path.replace('/api/v1', '');
const CLIENTS = pathOf('client');

let made = 0;
async function clients(count) {
  const rows = [];
  while (rows.length < count) rows.push(await admin.create('/client', { name: `Clinic ${++made}` }));
  return rows;
}
const namesOf = async (rows) =>
  (
    await server.app.store.db
      .selectFrom('client')
      .select('name')
      .where(
        'id',
        'in',
        rows.map(({ id }) => id),
      )
      .orderBy('id')
      .execute()
  ).map(({ name }) => name);
const renamed = (rows) => rows.map(({ id, updatedAt, name }) => ({ id, updatedAt, name: `${name} b` }));

test('a dry run answers as the real one does, and stores nothing', async () => {
  const rows = await clients(60);
  const wanted = renamed(rows).map(({ name }) => name);
  const dry = await admin.post(`${CLIENTS}/batch?dryRun=true`, { rows: renamed(rows) });
  expect(dry.response.rows.map(({ name }) => name)).toEqual(wanted);
  expect(await namesOf(rows)).toEqual(rows.map(({ name }) => name));
  const real = await admin.post(`${CLIENTS}/batch`, { rows: renamed(rows) });
  expect(real.response.rows.map(({ name }) => name)).toEqual(wanted);
  expect(await namesOf(rows)).toEqual(wanted);
});

test('every refused row is named with its field, and no row is stored', async () => {
  const [taken, ...rows] = await clients(7);
  const edits = renamed(rows);
  edits[1].name = '';
  edits[2].updatedAt = '2020-01-01T00:00:00.000Z';
  edits[3].name = taken.name;
  edits[4].id = 987654;
  const { status, body } = await admin.post(`${CLIENTS}/batch`, { rows: [...edits, edits[0], null] });
  expect(status).toBe(400);
  expect(body.errors.map(({ row, param }) => [row, param])).toEqual([
    [1, 'name'],
    [2, 'updatedAt'],
    [3, 'name'],
    [4, undefined],
    [6, 'id'],
    [7, undefined],
  ]);
  expect(await namesOf(rows)).toEqual(rows.map(({ name }) => name));
});

test("a rule's refusal is traced to its row", async () => {
  const { user } = await server.signInAs('user');
  const rows = [
    { id: user.id, firstName: 'Changed' },
    { id: admin.user.id, isBlocked: true },
  ];
  const { body } = await admin.post(`${pathOf('user')}/batch`, { rows });
  expect(body.errors).toEqual([expect.objectContaining({ row: 1 })]);
});

test('what is not a batch is refused', async () => {
  const statusOf = async (body, query = '') => (await admin.post(`${CLIENTS}/batch${query}`, body)).status;
  expect(await statusOf({})).toBe(400);
  expect(await statusOf({ rows: [] }, '?dryRun=yes')).toBe(400);
  expect(await statusOf({ rows: Array.from({ length: 1001 }, (_, id) => ({ id })) })).toBe(413);
  expect(await statusOf({ rows: [] })).toBe(200);
});
