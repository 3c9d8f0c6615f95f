import { project } from '../../../generated/project';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { apiClient } from '../../../../tests/support/api';
import { onPostgres } from '../../../../tests/support/environment';
import { startServer } from '../../../../tests/support/server';
import { readSettings } from '../../../engine/server/core/settings';
import { serve } from '../../../engine/server/serve';
import { digestOf, searchColumnsOf } from '../server/events/chain';
import { verifyAudit } from '../server/events/command';

/** A server whose trail has exactly `length` events, and ways to get at its database behind its back. */
async function trail(length = 30) {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { totalItems } = (await server.admin.get('/event-viewer')).response;
  await server.asSystem(async ({ record }) => {
    for (let id = totalItems + 1; id <= length; id += 1)
      record({ action: 'read', category: 'content', description: `Event ${id}` });
  });
  const directly = (change) => server.app.store.transaction(change);
  return Object.assign(server, {
    directly,
    run: (...statements) =>
      directly(async (db) => {
        for (const statement of statements) await sql.raw(statement).execute(db);
      }),
    rowOf: (table, id) => server.app.store.db.selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst(),
    verify: async (checkpoints?) => (await server.admin.post('/event-viewer/verify', { checkpoints })).response,
  });
}

const inBoth = (statement) => ['systemEvent', 'eventLink'].map((table) => statement.replace('%', `"${table}"`));
const moving = (from, to) => inBoth(`update % set id = ${to} where id = ${from}`);

describe('tampering in the database is named', () => {
  test.each([
    ['a description', [`update "systemEvent" set description = 'Nothing' where id = 20`], 'altered', 20],
    ['an actor', [`update "systemEvent" set "creatorId" = 1 where id = 20`], 'altered', 20],
    ['a time', [`update "systemEvent" set "createdAt" = '2020-01-01T00:00:00.000Z' where id = 20`], 'altered', 20],
    ['an action in both tables', inBoth(`update % set action = 'login' where id in (20, 25)`), 'altered', 20],
    ['hiding from a filter', [`update "systemEvent" set "user__key" = 'nobody' where id = 20`], 'altered', 20],
    ['two events swapped', [...moving(20, 99), ...moving(21, 20), ...moving(99, 21)], 'altered', 20],
    ['a removed row', ['delete from "systemEvent" where id = 20'], 'removed', 20],
    ['a removed link', ['delete from "eventLink" where id = 20'], 'removed', 20],
    ['the first events removed', inBoth('delete from % where id < 4'), 'removed', 1],
    ['a gap closed up', [...inBoth('delete from % where id = 29'), ...moving(30, 29)], 'altered', 29],
    ['a row before the first', [`insert into "systemEvent" (id, description) values (0, 'Planted')`], 'inserted', 0],
    ['a row after the last', [`insert into "systemEvent" (id, description) values (31, 'Planted')`], 'inserted', 31],
  ])('%s', async (_name, statements, kind, eventId) => {
    const server = await trail();
    await server.run(...statements);
    expect(await server.verify()).toMatchObject({ intact: false, fault: { kind, eventId } });
    // That verification was itself an event, and writing on hides nothing.
    expect((await server.verify()).fault).toEqual({ kind, eventId });
  });

  test('an event rewritten with all that can be computed without the key, on a later page', async () => {
    const server = await trail(700);
    const row = { ...(await server.rowOf('systemEvent', 501)), description: 'Nothing' };
    await server.directly(async (db) => {
      await db
        .updateTable('systemEvent')
        .set({ ...row, ...searchColumnsOf(server.app, row) })
        .where('id', '=', 501)
        .execute();
      await db
        .updateTable('eventLink')
        .set({ digest: digestOf(row.salt, row) })
        .where('id', '=', 501)
        .execute();
    });
    expect(await server.verify()).toMatchObject({ checked: 500, fault: { kind: 'altered', eventId: 501 } });
  });

  test('a tail cut off, by a checkpoint, also after the trail has grown past it', async () => {
    const server = await trail();
    const { eventId, checkpoint } = (await server.admin.get('/event-viewer/checkpoint')).response;
    expect(await server.verify(checkpoint)).toEqual({ intact: true, checked: 31, checkpoints: 1 });
    await server.run(...inBoth('delete from % where id > 29'));
    expect((await server.verify(checkpoint)).fault).toEqual({ kind: 'removed', eventId: 30 });
    expect((await server.verify()).intact).toBe(true);
    expect((await server.verify(checkpoint)).fault).toEqual({ kind: 'replaced', eventId });
    const forged = { checkpoints: checkpoint.replace(`:${eventId}:`, ':29:') };
    expect((await server.admin.post('/event-viewer/verify', forged)).body.message).toBe('NO_CHECKPOINT');
  });

  test('by verify-audit, with its exit code', async () => {
    const server = await trail();
    const file = join(server.environment.DATA_DIR, 'collector.log');
    writeFileSync(file, `noise\n<133>1 ${(await server.admin.get('/event-viewer/checkpoint')).response.checkpoint}\n`);
    const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
    onTestFinished(() => printed.mockRestore());
    const run = () => verifyAudit.run({ args: ['--checkpoint', file], open: async () => server.app });
    expect(await run()).toBe(0);
    await server.run(...inBoth('delete from % where id = 31'));
    expect(await run()).toBe(1);
    expect(printed).toHaveBeenLastCalledWith('The trail is broken. Event 31 was removed.');
  });
});

test('the chain stays whole under concurrent writers, and verifies while they write', async () => {
  const server = await trail();
  // Only PostgreSQL can have a second server.
  const second = onPostgres ? await serve(project, readSettings(project, server.environment)) : undefined;
  onTestFinished(() => second?.stop());
  const writers = [
    server.admin,
    second ? apiClient(`http://127.0.0.1:${second.port}`, server.admin.token) : server.admin,
  ];
  const writes = Array.from({ length: 80 }, (_, index) =>
    writers[index % 2].post('/emotion', { title: `E${index % 60}` }),
  );
  const [meanwhile] = await Promise.all([server.verify(), ...writes]);
  expect(meanwhile.intact).toBe(true);
  expect(await server.verify()).toMatchObject({ intact: true, checked: 30 + 60 + 1 });
});

describe('erasing a user', () => {
  async function withPerson() {
    const server = await trail();
    await server.restart({ TRUST_PROXY: 'on' });
    const email = 'zoe.q@example.org';
    const person = await server.signInAs('editor', {
      firstName: 'Зоя',
      lastName: 'Quill',
      email,
      phoneNumber: '+12025550143',
    });
    const atHome = (token?) => apiClient(server.url, token, { 'x-forwarded-for': '192.0.2.77' });
    await atHome().post('/login', { email, password: 'wrong' });
    const emotion = await atHome(person.token).create('/emotion', { title: 'Calm' });
    await server.admin.put(`/user/${person.user.id}`, { lastName: 'Xanthe' });
    await server.asSystem(async ({ record }) =>
      record({ action: 'invite', category: 'people', description: `Invited ${email} and chloe.zoe.q@example.org` }),
    );
    const [deed] = (await server.admin.get(`/event-viewer?performedOn=emotion&objectId=${emotion.id}`)).response.events;
    return { server, deed, erase: () => server.admin.delete(`/user/${person.user.id}`) };
  }

  test('leaves nothing of them, keeps what they did, and keeps the chain whole', async () => {
    const { server, deed, erase } = await withPerson();
    expect((await erase()).status).toBe(200);
    const tables = ['systemEvent', 'eventLink'].map((table) =>
      server.app.store.db.selectFrom(table).selectAll().execute(),
    );
    const stored = JSON.stringify(await Promise.all(tables));
    expect(stored).not.toMatch(/Зоя|Quill|Xanthe|[^.]zoe\.q@|2025550143|192\.0\.2\.77/i);
    expect(stored).toContain('chloe.zoe.q@example.org');
    expect((await server.admin.get(`/event-viewer/${deed.id}`)).response).toMatchObject({
      user: 'deleted user',
      creatorId: deed.creatorId,
      description: 'Created Emotion Calm',
      changes: deed.changes,
      erasedAt: expect.any(String),
    });
    expect((await server.verify()).intact).toBe(true);
  });

  test('cannot be forged, even with the seal of a real erasure', async () => {
    const { server, deed, erase } = await withPerson();
    await erase();
    const { user, ipaddress, salt, seal, erasedAt } = await server.rowOf('systemEvent', deed.id);
    const row = { ...(await server.rowOf('systemEvent', 20)), user, ipaddress, salt, seal, erasedAt };
    await server.directly((db) =>
      db
        .updateTable('systemEvent')
        .set({ ...row, ...searchColumnsOf(server.app, row) })
        .where('id', '=', 20)
        .execute(),
    );
    expect((await server.verify()).fault).toEqual({ kind: 'altered', eventId: 20 });
  });

  test('does not launder an event that was altered before', async () => {
    const { server, deed, erase } = await withPerson();
    await server.run(`update "systemEvent" set changes = '{}' where id = ${deed.id}`);
    await erase();
    expect((await server.verify()).fault).toEqual({ kind: 'altered', eventId: deed.id });
  });
});
