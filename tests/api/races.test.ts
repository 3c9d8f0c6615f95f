/** Fifty callers at once for each rule that checks and then writes: across two servers on PostgreSQL, at one on SQLite. */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { derivePassword } from '../../src/engine/contract/password';
import { insertMany } from '../../src/engine/server/resource/typed';
import { ROLE } from '../../src/generated/roles';
import { issueLink } from '../../src/modules/identity/server/links/tokens';
import { finishSignIn } from '../../src/modules/identity/server/session/finish';
import { apiClient } from '../support/api';
import { onPostgres } from '../support/environment';
import { eventually } from '../support/installations';
import { outcome } from '../support/people';
import { hasModule } from '../support/project';
import { serverForFile, startServer } from '../support/server';
import { customerOf, uniqueName } from '../support/vendor';

const CALLERS = 50;

async function serversOn(start) {
  const first = await start();
  const { DATABASE_URL, SECRET_KEY } = first.environment;
  return [first, onPostgres ? await start({ DATABASE_URL, SECRET_KEY }) : first];
}

const servers = await serversOn(serverForFile);
const [server] = servers;
const { admin } = server;

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const at = (n, token = admin.token, headers = {}) => apiClient(servers[n % 2].url, token, headers);

/** How many of the callers met each outcome. */
async function race(call) {
  const tally = {};
  for (const answer of await Promise.all(times(CALLERS, call)))
    tally[outcome(answer)] = (tally[outcome(answer)] ?? 0) + 1;
  return tally;
}

const rowsOf = (table, where = {}, { app } = server) =>
  app.store.db
    .selectFrom(table)
    .selectAll()
    .where((eb) => eb.and(where))
    .orderBy('id')
    .execute();

/** Signed in past the password, whose hashes would take most of this file's time. */
async function accounts(roleId, count = CALLERS, { app, asSystem } = server) {
  const email = () => `${uniqueName('racer').replace(' ', '-')}@example.org`;
  const person = () => ({
    firstName: 'Sam',
    lastName: 'Racer',
    email: email(),
    roleId,
    active: true,
    passwordHash: '-',
  });
  const users = await asSystem((work) => insertMany(work, 'user', times(count, person)));
  const caller = { app, db: app.store.db, request: { ip: '127.0.0.1', headers: {} } };
  return Promise.all(
    users.map(async (user) => ({ ...user, token: (await finishSignIn(caller, user, 'a test', {})).token })),
  );
}

const expectIntact = async (caller) =>
  expect((await caller.post('/event-viewer/verify', {})).response).toMatchObject({ intact: true });

afterEach(() => expectIntact(admin));

test('unrelated writes make one chain and exact counts, and reach syslog once each, in order', async () => {
  let received = '';
  const collector = createServer((socket) =>
    socket.on('data', (chunk) => (received += chunk)).on('error', () => undefined),
  );
  await once(collector.listen(0, '127.0.0.1').unref(), 'listening');
  const target = {
    server: '127.0.0.1',
    port: collector.address().port,
    protocol: 'tcp',
    facility: 'local0',
    appName: 'haven',
  };
  const setting = await admin.create('/sysLogSetting', target);
  onTestFinished(() => admin.delete(`/sysLogSetting/${setting.id}`));

  expect(await race((n) => at(n).post('/emotion', { title: `${n}old` }))).toEqual({ 200: CALLERS });
  const old = await rowsOf('emotion');
  const mixed = (n) =>
    n % 5 < 2 ? at(n).delete(`/emotion/${old[n].id}`) : at(n).post('/emotion', { title: `${n}new` });
  expect(await race(mixed)).toEqual({ 200: CALLERS });
  expect([(await admin.get('/emotion')).response.count, (await rowsOf('emotion')).length]).toEqual([60, 60]);
  expect((await admin.get('/event-viewer')).response.totalItems).toBe((await rowsOf('eventLink')).length);

  const recorded = (await rowsOf('systemEvent', { performedOn: 'emotion' })).map(({ description }) => description);
  expect(recorded).toHaveLength(2 * CALLERS);
  await eventually(() => expect(received.match(/\w+ted Emotion \d+[a-z]+/g)).toEqual(recorded));
});

test('one edit of the version that all have seen is stored', async () => {
  const { id, updatedAt } = await admin.create('/emotion', { title: 'Contested' });
  const edit = (n) => at(n).put(`/emotion/${id}`, { description: `By ${n}`, updatedAt });
  expect(await race(edit)).toEqual({ 200: 1, '409 CHANGED_MEANWHILE': 49 });
});

test('each edit that names no version starts from the one before it', async () => {
  const { id } = await admin.create('/emotion', { title: 'Passed on', description: 'First' });
  expect(await race((n) => at(n).put(`/emotion/${id}`, { description: `By ${n}` }))).toEqual({ 200: CALLERS });
  const events = await rowsOf('systemEvent', { performedOn: 'emotion', objectId: id, action: 'update' });
  const steps = events.map(({ changes }) => JSON.parse(changes).description);
  expect(steps.map(({ before }) => before)).toEqual(['First', ...steps.slice(0, -1).map(({ after }) => after)]);
});

test('a unique value goes to one row, however it is spelled', async () => {
  const create = (n) => at(n).post('/permission-profile', { name: n % 3 ? 'Élan' : 'ÉLAN', scope: 'own' });
  expect(await race(create)).toEqual({ 200: 1, '409 ALREADY_EXISTS': 49 });
});

test('one Idempotency-Key makes one row, and all are told of it', async () => {
  const send = (n) => at(n, admin.token, { 'idempotency-key': 'race' }).create('/journal-entries', { emotion: 'Once' });
  const before = (await rowsOf('journalEntry')).length;
  const ids = (await Promise.all(times(CALLERS, send))).map(({ id }) => id);
  expect([...new Set(ids)]).toEqual((await rowsOf('journalEntry')).slice(before).map(({ id }) => id));
  expect(new Set(ids).size).toBe(1);
});

test('a row is either referred to or deleted', async () => {
  const profiles = await Promise.all(
    times(25, (n) => admin.create('/permission-profile', { name: `Desk ${n}`, scope: 'own' })),
  );
  const users = await accounts(ROLE.admin, 25);
  const pairs = profiles.map(({ id }, n) =>
    Promise.all([at(n).put(`/user/${users[n].id}`, { profileId: id }), at(n + 1).delete(`/permission-profile/${id}`)]),
  );
  for (const pair of await Promise.all(pairs))
    expect(pair.map(({ status }) => status).join()).toMatch(/^(200,409|400,200)$/);
});

test('a deleted row comes back once, or goes for good once', async () => {
  const { id } = await admin.create('/emotion', { title: 'Back' });
  expect(await race((n) => at(n).delete(`/emotion/${id}`))).toEqual({ 200: 1, '404 ENTITY_DOES_NOT_EXIST': 49 });
  const settle = (n) => (n % 4 < 2 ? at(n).post(`/trash/emotion/${id}/restore`) : at(n).delete(`/trash/emotion/${id}`));
  expect(await race(settle)).toEqual({ 200: 1, '404 NOT_IN_TRASH': 49 });
});

test('of administrators who all block themselves, one is left', async () => {
  const own = await serversOn(async (settings) => {
    const started = await startServer(settings);
    onTestFinished(() => started.stop());
    return started;
  });
  const all = await accounts(ROLE.admin, CALLERS, own[0]);
  await own[0].admin.put(`/user/${own[0].admin.user.id}`, { isBlocked: true });
  const tally = await race((n) =>
    apiClient(own[n % 2].url, all[n].token).put(`/user/${all[n].id}`, { isBlocked: true }),
  );
  expect(tally).toEqual({ 200: 49, '409 LAST_ADMINISTRATOR': 1 });
  const left = await rowsOf('user', { isBlocked: false }, own[0]);
  expect(left).toHaveLength(1);
  await expectIntact(apiClient(own[0].url, all.find(({ id }) => id === left[0].id).token));
});

test('a mailed link sets one password', async () => {
  const [{ id: userId, email }] = await accounts(ROLE.user, 1);
  const link = await server.asSystem((work) => issueLink(work, { type: 'reset-request', email, userId }));
  const reset = {
    token: new URL(link).searchParams.get('token'),
    email,
    password: derivePassword(email, 'Another-horse-8'),
  };
  expect(await race((n) => at(n, null).post('/user/reset-password', reset))).toEqual({
    200: 1,
    '403 LINK_EXPIRED': 49,
  });
});

test('a limit on attempts lets exactly its number through', async () => {
  const ask = (n) => at(n, null).post('/user/forgot-password', { email: 'nobody@example.org' });
  expect(await race(ask)).toEqual({ 200: 5, '429 TOO_MANY_REQUESTS': 45 });
});

test('a phone number goes to one account', async () => {
  const users = await accounts(ROLE.user);
  const give = (n) => at(n).put(`/user/${users[n].id}`, { phoneNumber: '+15555550123' });
  expect(await race(give)).toEqual({ 200: 1, '409 PHONE_ALREADY_EXISTS': 49 });
});

test('a shared entry opens once', async () => {
  const entry = await admin.create('/journal-entries', { emotion: 'Joy' });
  const { link } = await admin.create(`/journal-entries/${entry.id}/share`, {});
  const shareId = atob(decodeURIComponent(new URL(link).pathname.split('/').at(-1)));
  expect(await race((n) => at(n, null).get(`/journal-entries/${shareId}`))).toEqual({ 200: 1, '404 LINK_EXPIRED': 49 });
});

if (hasModule('licensing'))
  test('a license has as many seats as its limit', async () => {
    const { client, license } = await customerOf(server.url, admin);
    const activate = (n) =>
      at(n, null, { 'x-api-key': client.apiKey }).post('/activate-license', {
        licenseId: license.id,
        machineId: `m${n}`,
        host: 'desk',
      });
    expect(await race(activate)).toEqual({ 200: 3, '409 LICENSE_LIMIT_REACHED': 47 });
  });

if (hasModule('distribution'))
  test('a version number is published once, and one version is the latest', async () => {
    const { id: softwareId } = await admin.create('/client-platform', { name: uniqueName('App') });
    const publish = (n) => at(n).post('/version', { softwareId, versionNumber: '1.0.0' });
    expect(await race(publish)).toEqual({ 200: 1, '409 VERSION_ALREADY_EXISTS': 49 });
    expect(await rowsOf('version', { softwareId, isLatest: true })).toHaveLength(1);
  });

if (hasModule('billing'))
  test('invoice numbers have no gap and no twin, and an invoice is paid once', async () => {
    const { id: planId } = await admin.create('/plan', { name: 'Monthly', amount: 2900, currency: 'EUR' });
    const therapists = await accounts(ROLE.therapist);
    expect(await race((n) => at(n, therapists[n].token).put('/billing/subscription', { planId }))).toEqual({
      200: CALLERS,
    });
    const invoices = await rowsOf('invoice');
    expect(invoices.map(({ number }) => Number(number.split('-').at(-1)))).toEqual(times(CALLERS, (n) => n + 1));
    const pay = (n) => at(n).post('/payment', { invoiceId: invoices[0].id });
    expect(await race(pay)).toEqual({ 200: 1, '409 INVOICE_NOT_OPEN': 49 });
  });

if (hasModule('chat'))
  test('two people get one chat, and a message that is sent again is stored once', async () => {
    const [other] = await accounts(ROLE.therapist, 1);
    const chats = await Promise.all(times(CALLERS, (n) => at(n).create('/chat', { memberIds: [other.id] })));
    expect(new Set(chats.map(({ id }) => id)).size).toBe(1);
    const send = (n) => at(n).post(`/chat/${chats[0].id}/messages`, { message: 'Hello', clientKey: 'first-message' });
    expect(await race(send)).toEqual({ 200: CALLERS });
    expect(await rowsOf('chatMessage', { chatId: chats[0].id })).toHaveLength(1);
  });
