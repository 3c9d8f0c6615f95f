import { readdirSync, readFileSync } from 'node:fs';
import { createRecords, write } from 'haven-console/server';
import { expect, test, vi } from 'vitest';
import { apiClient, form } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { accountWith, builtInProfile, outcome, person } from '../../../../tests/support/people';
import { operations } from '../../../../tests/support/project';
import { serverForFile } from '../../../../tests/support/server';
import { build } from '../../../../tests/support/vendor';
import { actorOfAccount } from '../../identity/server';

const server = await serverForFile();
const { admin } = server;
const [editor, administrator] = [await builtInProfile(admin, 'editor'), await builtInProfile(admin, 'administrator')];

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const asked = ({ id }, values = {}) => ({ name: 'Script', profileId: id, expiryDate: inDays(90), ...values });

async function tokenOf(maker, profile, values) {
  const record = await maker.create('/service-token', asked(profile, values));
  return { ...apiClient(() => server.url, record.token), record, path: `/service-token/${record.id}` };
}

const TOKENS = { serviceToken: ['create', 'read', 'delete'] };
let profiles = 0;
const profileWith = (permissions, scope = 'all') =>
  admin.create('/permission-profile', { name: `For scripts ${++profiles}`, scope, permissions });

test('a token works within its profile, is named by events, and shows its last use', async () => {
  const script = await tokenOf(admin, editor, { name: 'Content sync' });
  expect(script.record).toMatchObject({ status: 'active', lastUsedAt: null, makerId: admin.user.id });
  const emotion = await script.create('/emotion', { title: 'Awe' });
  expect(emotion.creator).toBeNull();
  expect(outcome(await script.get('/user'))).toBe('403 UNAUTHORIZED_ROLE');
  const { events } = (await admin.get(`/event-viewer?performedOn=emotion&objectId=${emotion.id}`)).response;
  expect(events).toMatchObject([{ user: `Content sync (service token #${script.record.id})` }]);
  await vi.waitFor(async () => expect((await admin.get(script.path)).response.lastUsedAt).toBeTruthy());
});

test('it is shown once: no later answer, event, receipt or file holds it', async () => {
  const send = () => admin.request('POST', '/service-token', asked(editor), { 'idempotency-key': 'once' });
  const [{ response: first }, { response: again }] = [await send(), await send()];
  expect(first.token).toMatch(/^hvn_[\w-]{43}$/);
  expect(again.id).toBe(first.id);
  expect(again.token).toBeFalsy();
  const later = ['/service-token', `/service-token/${first.id}`, '/service-token/export', '/event-viewer?size=1000'];
  for (const path of later) {
    const { status, body } = await admin.get(path);
    expect(status).toBe(200);
    expect(Buffer.isBuffer(body) ? String(body) : JSON.stringify(body)).not.toContain(first.token);
  }
  const receipts = server.app.store.db.selectFrom('receipt').select('answer').where('recordId', '=', first.id);
  expect(await receipts.execute()).toEqual([{ answer: null }]);
  for (const file of readdirSync(server.environment.DATA_DIR, { withFileTypes: true }).filter((one) => one.isFile()))
    expect(readFileSync(`${server.environment.DATA_DIR}/${file.name}`).includes(first.token)).toBe(false);
  expect((await admin.post('/service-token/import', form({}))).status).toBe(404);
});

test('two tokens do not share their idempotency keys', async () => {
  const ids = [];
  for (const title of ['Hope', 'Pride']) {
    const script = await tokenOf(admin, editor);
    ids.push((await script.request('POST', '/emotion', { title }, { 'idempotency-key': 'same' })).response.id);
  }
  expect(new Set(ids).size).toBe(2);
});

test('revoking, deleting and expiry each end it, and its signed addresses with it', async () => {
  const builder = await profileWith({ version: ['create', 'read'], platform: ['create', 'read'] }, 'own');
  const [revoked, deleted] = [await tokenOf(admin, builder), await tokenOf(admin, editor)];
  const software = await admin.create('/client-platform', { name: 'Desktop' });
  const version = { softwareId: software.id, versionNumber: '1.10.0', platform: 'Linux', architecture: 'x64' };
  const { buildFile } = await revoked.create('/version', form({ ...version, buildFile: await build(10) }));
  expect((await fetch(buildFile)).status).toBe(200);
  expect((await admin.create(`${revoked.path}/revoke`)).status).toBe('revoked');
  expect(outcome(await revoked.get('/emotion'))).toBe('401 SERVICE_TOKEN_REVOKED');
  expect((await fetch(buildFile)).status).toBe(403);
  await admin.delete(deleted.path);
  expect(outcome(await deleted.get('/emotion'))).toBe('401 INVALID_TOKEN');

  const late = await admin.post('/service-token', asked(editor, { expiryDate: inDays(-1) }));
  expect(outcome(late)).toBe('400 TOKEN_EXPIRY_PAST');
  const short = await tokenOf(admin, editor, { expiryDate: inDays(0) });
  expect(outcome(await short.get('/emotion'))).toBe('200');
  expect(JSON.stringify((await admin.get('/attention')).response)).toContain('expiringTokens');
  minutesPass(24 * 60);
  expect(outcome(await short.get('/emotion'))).toBe('401 SERVICE_TOKEN_EXPIRED');
});

test('it is never wider than its maker, whichever of them changes', async () => {
  const held = { ...TOKENS, emotions: ['read'], client: ['read'] };
  const maker = await accountWith(server, admin, { scope: 'all', permissions: held });
  expect(outcome(await maker.post('/service-token', asked(administrator)))).toBe('403 GRANTS_MORE');
  const profile = await profileWith({ emotions: ['read'], client: ['read'] });
  const script = await tokenOf(maker, profile);
  const reshape = (id, values) => admin.put(`/permission-profile/${id}`, values);
  const rights = async () => (await script.get('/permissions')).response;

  await reshape(profile.id, { permissions: { emotions: ['read', 'create'], client: ['read'], user: ['read'] } });
  expect((await rights()).permissions).toEqual({ emotions: ['read'], client: ['read'] });
  await admin.create('/client', { name: 'Acme' });
  expect((await script.get('/client')).response.count).toBe(1);
  await reshape(maker.profileId, { scope: 'own', permissions: { ...TOKENS, client: ['read'] } });
  expect((await rights()).permissions).toEqual({ client: ['read'] });
  expect((await script.get('/client')).response.count).toBe(0);

  await reshape(maker.profileId, { permissions: { client: ['read'] } });
  expect(outcome(await script.get('/client'))).toBe('401 SERVICE_TOKEN_SUSPENDED');
  expect((await admin.get(script.path)).response.status).toBe('suspended');
  expect((await admin.delete(`/permission-profile/${profile.id}`)).status).toBe(409);
});

test("its maker's whitelist binds it", async () => {
  const { id: clientId } = await admin.create('/client', { name: 'Fenced' });
  const permissions = { ...TOKENS, emotions: ['read'] };
  const maker = await accountWith(server, admin, { scope: 'client', permissions }, { clientId });
  const script = await tokenOf(maker, await profileWith({ emotions: ['read'] }, 'own'));
  expect(outcome(await script.get('/emotion'))).toBe('200');
  await server.asSystem(({ db }) =>
    db.updateTable('client').set({ whitelistEnabled: true }).where('id', '=', clientId).execute(),
  );
  expect([(await maker.get('/emotion')).status, (await script.get('/emotion')).status]).toEqual([403, 403]);
});

test('blocking its maker revokes it, erasing them removes it, and a lesser account cannot end it', async () => {
  const maker = await server.signInAs('administrator');
  const script = await tokenOf(maker, editor);
  const lesser = await accountWith(server, admin, { scope: 'all', permissions: TOKENS });
  expect(outcome(await lesser.post(`${script.path}/revoke`))).toBe('403 HOLDS_MORE');
  expect(outcome(await lesser.delete(script.path))).toBe('403 HOLDS_MORE');
  for (const isBlocked of [true, false]) await admin.put(`/user/${maker.user.id}`, { isBlocked });
  expect(outcome(await script.get('/emotion'))).toBe('401 SERVICE_TOKEN_REVOKED');
  expect(outcome(await admin.delete(`/user/${maker.user.id}`))).toBe('200');
  expect((await admin.get(script.path)).status).toBe(404);
});

test('a call that began before its maker was blocked makes no token', async () => {
  const maker = await server.signInAs('administrator');
  const { app } = server;
  const actor = await actorOfAccount({ app, db: app.store.db }, maker.user);
  const finishCall = () =>
    write({ app, actor }, (work) => createRecords(work, app.entity('serviceToken'), [asked(editor)]));
  await finishCall();
  await admin.put(`/user/${maker.user.id}`, { isBlocked: true });
  await expect(finishCall()).rejects.toMatchObject({ status: 403 });
});

test('the widest token makes no token, by any detour, and is no person', async () => {
  const script = await tokenOf(admin, administrator);
  const patient = await server.signInAs('user');
  const entry = await patient.create('/journal-entries', { emotion: 'Joy' });
  const answers = [
    await script.post('/service-token', asked(editor)),
    await script.post('/permission-profile', { name: 'Minter', permissions: TOKENS }),
    await script.post('/user', person({ roleId: 2, password: undefined })),
    await script.put(`/user/${admin.user.id}`, { isBlocked: true }),
    await script.post('/user', person()),
    await script.post('/journal-entries', { emotion: 'Joy', userId: patient.user.id }),
    await script.post('/comments', { journalEntryId: entry.id, comment: 'Hello' }),
    await script.post('/chat', { memberIds: [patient.user.id] }),
    await script.post(`/journal-entries/${entry.id}/share`, {}),
    await script.post('/renew-token'),
  ];
  expect(answers.map(outcome)).toEqual([
    '403 UNAUTHORIZED_ROLE',
    '403 GRANTS_MORE',
    '403 GRANTS_MORE',
    '403 HOLDS_MORE',
    '403 PERSON_NEEDED',
    '403 FIELD_NOT_ALLOWED',
    ...Array(4).fill('403 PERSON_NEEDED'),
  ]);
  expect(outcome(await script.post('/user', person({ password: undefined })))).toBe('200');
});

test('no call meets a token with a fault of the server', async () => {
  const script = await tokenOf(admin, administrator);
  const faults = [];
  for (const { method, path } of operations) {
    const address = path.replace('/api/v1', '').replace(/\{\w+\}/g, method === 'GET' ? '1' : '987654321');
    const { status } = await script.request(method, address, ['GET', 'DELETE'].includes(method) ? undefined : {});
    if (status >= 500) faults.push(`${method} ${path}`);
  }
  expect(faults).toEqual([]);
});

test('each token has a rate limit of its own', async () => {
  const [first, second] = [await tokenOf(admin, editor), await tokenOf(admin, editor)];
  await server.restart({ RATE_LIMIT: '2' });
  const statuses = [];
  for (const script of [first, first, first, second]) statuses.push((await script.get('/emotion')).status);
  expect(statuses).toEqual([200, 200, 429, 200]);
});
