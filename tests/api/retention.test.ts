import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { insertMany, insertOne, rulesFor } from '../../src/engine/server';
import { project } from '../../src/generated/project';
import { signIn } from '../support/api';
import { minutesPass } from '../support/clock';
import { outcome } from '../support/people';
import { hasModule } from '../support/project';
import { serverForFile, startServer } from '../support/server';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const DAY = 24 * 60;

/** Runs the daily job, and waits for all that it starts. */
async function swept({ app }) {
  await app.jobs.wake('retention');
  const running = app.store.db.selectFrom('task').select('id').where('status', '=', 'running');
  await vi.waitFor(async () => expect(await running.execute()).toEqual([]), { timeout: 60_000 });
}

const idsIn = async ({ app }, table) =>
  (await app.store.db.selectFrom(table).select('id').orderBy('id').execute()).map(({ id }) => id);

describe('rows and chats', async () => {
  const hooks = {};
  const rules = [rulesFor('gallery', { beforeDelete: (change) => hooks.beforeDelete?.(change) })];
  const server = await serverForFile({}, { described: { features: [...project.features, { rules }] } });
  const { admin } = server;
  const therapist = await server.signInAs('therapist');
  const patient = await server.signInAs('user', { therapistId: therapist.user.id });
  const userId = patient.user.id;
  const add = (table, count, values) =>
    server.asSystem((work) =>
      insertMany(
        work,
        table,
        Array.from({ length: count }, (_, n) => values(n)),
      ),
    );
  const age = (table, column = 'updatedAt') =>
    server.asSystem(({ db }) =>
      db
        .updateTable(table)
        .set({ [column]: LONG_AGO })
        .execute(),
    );
  const keep = async (kind, days) => expect(outcome(await admin.put(`/retention/${kind}`, { days }))).toBe('200');

  test('nothing goes by default or by a preview, and then exactly what the preview said', async () => {
    const old = await add('journalEntry', 130, () => ({ emotion: 'Joy', userId }));
    // More than one write takes on.
    await add('comment', 250, () => ({ journalEntryId: old[7].id, comment: 'Old', userId }));
    await age('journalEntry');
    await patient.put(`/journal-entries/${old[3].id}`, { emotion: 'Edited today' });
    const fresh = await patient.create('/journal-entries', { emotion: 'New' });

    expect((await admin.get('/retention')).response.filter(({ days }) => days !== null)).toEqual([]);
    const preview = (await admin.get('/retention/journalEntry/preview?days=365')).response;
    expect(preview).toMatchObject({ count: 129, toTrash: false, along: [{ entity: 'comment', count: 250 }] });
    await swept(server);
    expect(await idsIn(server, 'journalEntry')).toHaveLength(131);

    await keep('journalEntry', 365);
    await swept(server);
    expect(await idsIn(server, 'journalEntry')).toEqual([old[3].id, fresh.id]);
    expect(await idsIn(server, 'comment')).toEqual([]);
    const { events } = (await admin.get('/event-viewer?q=kept for 365')).response;
    expect(events).toMatchObject([{ creatorId: admin.user.id }]);
  });

  test('a row that is in use stays, and the others wait in the trash', async () => {
    const emotions = await add('emotion', 5, (n) => ({ title: `Emotion ${n}` }));
    await server.asSystem((work) => insertOne(work, 'secondEmotion', { title: 'Child', emotionId: emotions[2].id }));
    await age('emotion');
    await keep('emotion', 1);
    await swept(server);
    expect(await idsIn(server, 'emotion')).toEqual([emotions[2].id]);
    expect((await admin.get('/trash/emotion')).response.count).toBe(4);
  });

  test('taking the period away stops a sweep that is under way', async () => {
    await add('gallery', 200, (n) => ({ title: `Picture ${n}` }));
    await age('gallery');
    hooks.beforeDelete = ({ work }) => work.db.deleteFrom('retentionPeriod').where('kind', '=', 'gallery').execute();
    await keep('gallery', 1);
    await swept(server);
    expect(await idsIn(server, 'gallery')).toHaveLength(150);
  });

  test('old messages go, and their chat goes on', async () => {
    const { id } = await patient.create('/chat', { memberIds: [therapist.user.id] });
    await patient.create(`/chat/${id}/messages`, { message: 'Old' });
    await age('chatMessage', 'createdAt');
    await patient.create(`/chat/${id}/messages`, { message: 'New' });
    await keep('chatMessage', 90);
    await swept(server);
    expect((await therapist.get(`/chat/${id}/messages`)).response.rows).toMatchObject([{ message: 'New' }]);
  });

  test('an entity without a delete call can ask for it', async ({ skip }) => {
    if (!hasModule('scans')) skip();
    await add('mlScan', 2, (n) => ({ fileName: `${n}.exe` }));
    await age('mlScan');
    await keep('mlScan', 1);
    await swept(server);
    expect(await idsIn(server, 'mlScan')).toEqual([]);
  });

  test.each([
    ['user', 30, '404 ENTITY_DOES_NOT_EXIST'],
    ['payment', 30, '404 ENTITY_DOES_NOT_EXIST'],
    ['systemEvent', 29, '400 PERIOD_TOO_SHORT'],
    ['comment', 0, /^400/],
    ['comment', '', /^400/],
  ])('%s cannot be kept for %j days', async (kind, days, refusal) => {
    expect(outcome(await admin.put(`/retention/${kind}`, { days }))).toMatch(refusal);
  });
});

describe('a pruned trail', () => {
  /** 300 old events and a checkpoint of them, forty days later. */
  async function oldTrail() {
    const server = await startServer();
    onTestFinished(() => server.stop());
    await server.asSystem(async ({ record }) => {
      for (let n = 0; n < 300; n++) record({ action: 'read', category: 'content', description: `Event ${n}` });
    });
    const early = (await server.admin.get('/event-viewer/checkpoint')).response;
    const last = (await server.admin.get('/event-viewer/checkpoint')).response;
    minutesPass(40 * DAY);
    const admin = await signIn(server.url, server.admin);
    return Object.assign(server, {
      admin,
      early,
      last,
      verify: (checkpoints?) => admin.create('/event-viewer/verify', { checkpoints }),
      prune: () => admin.put('/retention/systemEvent', { days: 30 }).then(() => swept(server)),
    });
  }

  test('still verifies, and cutting off more of it shows', async () => {
    const server = await oldTrail();
    const { eventId, checkpoint } = server.last;
    const [during] = await Promise.all([server.verify(), server.prune()]);
    expect(during.intact).toBe(true);
    const kept = await idsIn(server, 'systemEvent');
    expect(kept[0]).toBe(eventId + 1);
    expect((await server.admin.get('/event-viewer')).response.totalItems).toBe(kept.length);
    expect(await server.verify(checkpoint)).toEqual({
      intact: true,
      pruned: eventId,
      checked: kept.length,
      checkpoints: 1,
    });
    expect(await server.verify(server.early.checkpoint)).toMatchObject({ intact: true, checkpoints: 0 });

    const id = eventId + 1;
    const { hash } = await server.app.store.db
      .selectFrom('eventLink')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    for (const table of ['systemEvent', 'eventLink'])
      await server.asSystem(({ db }) => db.deleteFrom(table).where('id', '=', id).execute());
    expect((await server.verify()).fault).toEqual({ kind: 'removed', eventId: id });
    await server.asSystem(({ db }) => db.updateTable('eventAnchor').set({ eventId: id, hash }).execute());
    expect((await server.verify()).fault).toEqual({ kind: 'removed', eventId: 1 });
  });

  test('keeps an altered event, and all after it', async () => {
    const server = await oldTrail();
    await server.asSystem(({ db }) =>
      db.updateTable('systemEvent').set({ description: 'x' }).where('id', '=', 120).execute(),
    );
    await server.prune();
    expect(await server.verify()).toMatchObject({ pruned: 119, fault: { kind: 'altered', eventId: 120 } });
  });
});
