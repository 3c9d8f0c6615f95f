import { expect, onTestFinished, test } from 'vitest';
import { form } from '../../../../tests/support/api';
import { minutesPass } from '../../../../tests/support/clock';
import { accountWith, outcome } from '../../../../tests/support/people';
import { startReceiver } from '../../../../tests/support/receiver';
import { serverForFile } from '../../../../tests/support/server';
import { statementsDuring } from '../../../../tests/support/statements';
import { noteHidden } from '../../../engine/server/tasks/hidden';
import { addDeliveries } from '../server/log';

const server = await serverForFile({
  WEBHOOK_ALLOWED_HOSTS: '127.0.0.1',
  LOGIN_IDLE_MINUTES: '525600',
  LOGIN_MAX_HOURS: '8760',
});
const { admin } = server;
const PATIENT = { timeout: 12_000 };

let made = 0;
const newProfile = (caller = admin) => caller.create('/permission-profile', { name: `Desk ${++made}`, scope: 'own' });
const settle = () => server.app.jobs.wake('webhooks');

async function hookOn(events, maker = admin) {
  const receiver = await startReceiver();
  const { id, secret } = await maker.create('/webhook', { url: receiver.url, events });
  onTestFinished(() => admin.delete(`/webhook/${id}`).then(receiver.close));
  const log = async (caller = admin) =>
    (await caller.get(`/webhook-delivery?webhookId=${id}&sort=id&size=1000`)).response.rows;
  return { id, secret, receiver, log, got: () => settle().then(() => receiver.verified(secret)) };
}

test('a write costs no statement while no webhook wants it', async () => {
  await newProfile();
  const statements = await statementsDuring(newProfile);
  expect(statements.filter(({ sql }) => /"events"|into "webhook/.test(sql))).toEqual([]);
});

test('changes arrive signed and in order, and a refused one does not', async () => {
  const hook = await hookOn(['create', 'update', 'delete'].map((action) => `permissionProfile.${action}`));
  const { id, name } = await newProfile();
  expect((await admin.post('/permission-profile', { name, scope: 'own' })).status).toBe(409);
  await admin.put(`/permission-profile/${id}`, { name: 'Рабочее место' });
  await admin.delete(`/permission-profile/${id}`);
  expect((await hook.got()).map(({ type, data }) => [type, data.id, data.name])).toEqual([
    ['permissionProfile.create', id, name],
    ['permissionProfile.update', id, 'Рабочее место'],
    ['permissionProfile.delete', id, undefined],
  ]);

  const [first] = await hook.log();
  expect(first).toMatchObject({ status: 'delivered', attempts: 1, payload: { data: { name } } });
  await admin.create(`/webhook-delivery/${first.id}/resend`);
  expect((await admin.create(`/webhook/${hook.id}/test`)).isDelivered).toBe(true);
  expect((await hook.got()).length).toBe(5);
  expect(hook.receiver.requests.filter(({ headers }) => headers['webhook-id'] === first.messageId).length).toBe(2);
});

test('the secret is shown once, stored sealed, and can be replaced', async () => {
  const hook = await hookOn(['user.create']);
  const answers = [
    await admin.get(`/webhook/${hook.id}`),
    await admin.put(`/webhook/${hook.id}`, { description: 'CRM' }),
  ];
  const stored = await server.app.store.db.selectFrom('webhook').selectAll().execute();
  expect(JSON.stringify([answers, stored, await admin.get('/event-viewer')])).not.toContain(hook.secret.slice(6));
  const { secret } = await admin.create(`/webhook/${hook.id}/secret`);
  await admin.create(`/webhook/${hook.id}/test`);
  expect(hook.receiver.verified(secret)[0].type).toBe('webhook.test');
  expect(() => hook.receiver.verified(hook.secret)).toThrow();
});

test('people and sensitive records go by id alone, and only within the reach of the owner', async () => {
  const permissions = { webhook: ['read', 'create', 'update'], journalEntries: ['read', 'create', 'delete'] };
  const maker = await accountWith(server, admin, { scope: 'own', permissions });
  const wide = await hookOn(['user.create', 'journalEntry.create']);
  const narrow = await hookOn(['journalEntry.create', 'journalEntry.delete'], maker);
  const patient = await server.signInAs('user');
  const theirs = await patient.create('/journal-entries', { emotion: 'Joy' });
  const own = await maker.create('/journal-entries', { emotion: 'Joy' });
  for (const { id } of [theirs, own]) expect(outcome(await admin.delete(`/journal-entries/${id}`))).toBe('200');
  const dataAt = async (hook) => (await hook.got()).map(({ data }) => data);
  expect(await dataAt(wide)).toEqual([patient.user, theirs, own].map(({ id }) => ({ id })));
  expect(await dataAt(narrow)).toEqual([{ id: own.id }, { id: own.id }]);

  const [{ id: deliveryId }] = await wide.log();
  const tries = [
    await maker.put(`/webhook/${narrow.id}`, { events: ['user.create'] }),
    await maker.put(`/webhook/${narrow.id}`, { events: ['user.made'] }),
    await maker.put(`/webhook/${wide.id}`, { url: narrow.receiver.url }),
    await maker.post(`/webhook-delivery/${deliveryId}/resend`),
  ];
  expect(tries.map(({ status }) => status)).toEqual([403, 400, 404, 404]);

  await admin.put(`/permission-profile/${maker.profileId}`, { permissions: { ...permissions, webhook: [] } });
  await maker.create('/journal-entries', { emotion: 'Joy' });
  expect((await narrow.got()).length).toBe(2);
  expect((await admin.get(`/webhook/${narrow.id}`)).response.lastError).toBe('OWNER_MAY_NOT_READ');
});

test('a message that arrives does not hide that the owner may no longer read the others', async () => {
  const permissions = { webhook: ['read', 'create'], permissionProfile: ['read'], emotions: ['read'] };
  const maker = await accountWith(server, admin, { scope: 'all', permissions });
  const hook = await hookOn(['permissionProfile.create', 'emotion.create'], maker);
  const grant = (emotions) =>
    admin.put(`/permission-profile/${maker.profileId}`, { permissions: { ...permissions, emotions } });
  const isFailing = async () => (await admin.get(`/webhook/${hook.id}`)).response.isFailing;
  await grant([]);
  expect(await admin.create(`/webhook/${hook.id}/test`)).toEqual({ isDelivered: true, error: 'OWNER_MAY_NOT_READ' });
  await newProfile();
  expect([(await hook.got()).length, await isFailing()]).toEqual([2, true]);
  await grant(['read']);
  await admin.create(`/webhook/${hook.id}/test`);
  expect(await isFailing()).toBe(false);
});

test('an erasure cuts the payloads that refer to the person, and hides no other', async () => {
  const author = await server.signInAs('administrator');
  const hook = await hookOn(['permissionProfile.create']);
  const [theirs, other] = [await newProfile(author), await newProfile()];
  await settle();
  expect(outcome(await admin.delete(`/user/${author.user.id}`))).toBe('200');
  const [cut, kept] = (await hook.log()).map(({ payload }) => payload.data);
  expect([cut, kept.name]).toEqual([{ id: theirs.id }, other.name]);
});

test('nothing is sent for an owner whose erasure is under way', async () => {
  const owner = await server.signInAs('administrator');
  const hook = await hookOn(['permissionProfile.create'], owner);
  await settle();
  noteHidden(server.app, 1, [{ entity: 'user', ids: [owner.user.id] }]);
  await newProfile();
  noteHidden(server.app, 1, []);
  expect(await hook.got()).toEqual([]);
});

test('a failure is retried and needs attention, no redirect is followed, and a silent receiver holds up no other', async () => {
  const [silent, moved] = [await hookOn(['permissionProfile.create']), await hookOn(['permissionProfile.create'])];
  [silent.receiver.status, moved.receiver.status] = [null, 307];
  await newProfile();
  await expect.poll(async () => (await moved.log())[0].lastError, PATIENT).toBe('HTTP 307');
  expect((await admin.get('/attention')).response).toMatchObject([{ kind: 'failingWebhooks', count: 1 }]);
  moved.receiver.status = 204;
  minutesPass(0.2);
  await expect.poll(async () => (await moved.log())[0], PATIENT).toMatchObject({ status: 'delivered', attempts: 2 });
  expect(moved.receiver.requests.map(({ path }) => path)).toEqual(['/hook', '/hook']);
  expect([(await silent.log())[0].attempts, (await admin.get('/attention')).response]).toEqual([0, []]);

  silent.receiver.close();
  moved.receiver.status = 410;
  await newProfile();
  await settle();
  expect((await admin.get(`/webhook/${moved.id}`)).response).toMatchObject({ active: false, isFailing: true });
});

test('an import is queued batch by batch, its preview not at all, and the log is bounded', async () => {
  const hook = await hookOn(['permissionProfile.create']);
  hook.receiver.status = 500;
  const lines = Array.from({ length: 600 }, (_, index) => `Imported ${index},own`);
  const file = new File([['name,scope', ...lines].join('\n')], 'profiles.csv');
  const countOf = async (status) =>
    (await admin.get(`/webhook-delivery?webhookId=${hook.id}&status=${status}`)).response.count;
  await admin.create('/permission-profile/import?dryRun=true', form({ file }));
  expect(await countOf('pending')).toBe(0);
  await admin.create('/permission-profile/import', form({ file }));
  await settle();
  expect(await countOf('pending')).toBe(600);
  expect(hook.receiver.requests.length).toBeLessThan(10);

  const old = { webhookId: hook.id, event: 'webhook.test', messageId: 'msg_1', body: '{}' };
  await server.asSystem((work) => addDeliveries(work, Array(10_001).fill(old), { status: 'delivered' }));
  const sweep = () => server.app.jobs.wake('old-deliveries');
  await sweep();
  expect([await countOf('delivered'), await countOf('pending')]).toEqual([10_000, 600]);
  minutesPass(31 * 24 * 60);
  await sweep();
  expect(await hook.log()).toEqual([]);
});

test('a loopback address is refused when it is saved and when connecting, unless the setting lists it', async () => {
  const hook = await hookOn(['permissionProfile.create']);
  await server.restart({ WEBHOOK_ALLOWED_HOSTS: undefined });
  const again = await admin.post('/webhook', { url: hook.receiver.url, events: ['user.create'] });
  expect(outcome(again)).toBe('400 WEBHOOK_ADDRESS_NOT_ALLOWED');
  await newProfile();
  expect([await hook.got(), (await hook.log())[0].lastError]).toEqual([[], 'ADDRESS_NOT_ALLOWED']);
});
