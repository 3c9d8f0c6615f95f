import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { daysFromNow } from '../../src/engine/server/core/days';
import { insertOne } from '../../src/engine/server/resource/typed';
import { listening } from '../support/listening';
import { accountWith } from '../support/people';
import { freePort } from '../support/ports';
import { hasModule } from '../support/project';
import { serverForFile } from '../support/server';
import { customerOf } from '../support/vendor';

const server = await serverForFile({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
const { admin } = server;
const PATIENT = { timeout: 30_000 };

const inDays = (days) => daysFromNow(days).slice(0, 10);
const itemOf = async (caller, kind) => (await caller.get('/attention')).response.find((item) => item.kind === kind);

async function toldOf(caller, kind) {
  await server.app.jobs.wake('attention');
  const { response } = await caller.get('/notifications');
  return response.filter((notification) => notification.kind === kind).map(({ message }) => message);
}

/** The ids that the list shows under an item's link. */
async function idsBehind({ link }, path) {
  const filter = JSON.parse(new URL(link, server.url).searchParams.get('filter'));
  const { response } = await admin.get(`${path}?${new URLSearchParams(filter)}`);
  return Object.values(response)
    .find(Array.isArray)
    .map(({ id }) => id);
}

test('an expiring license is shown and announced once, to those who can see it', async ({ skip }) => {
  if (!hasModule('licensing')) skip();
  expect((await admin.get('/attention')).response).toEqual([]);
  const kind = 'expiringLicenses';
  const soon = await customerOf(server.url, admin, { expiryDate: inDays(30) });
  const later = await customerOf(server.url, admin, { expiryDate: inDays(31) });
  const readerAt = ({ client }) =>
    accountWith(server, admin, { scope: 'client', permissions: { license: ['read'] } }, { clientId: client.id });
  const holder = await readerAt(soon);
  const others = [await readerAt(later), await server.signInAs('editor')];
  const one = 'Licenses that expire within 30 days: 1';

  expect(await idsBehind(await itemOf(admin, kind), '/get-licenses')).toEqual([soon.license.id]);
  for (const caller of [admin, holder])
    expect([(await itemOf(caller, kind)).message, await toldOf(caller, kind)]).toEqual([one, [one]]);
  for (const caller of others)
    expect([await itemOf(caller, kind), await toldOf(caller, kind)]).toEqual([undefined, []]);

  await holder.post('/notifications/read', {});
  await server.restart({ PORT: new URL(server.url).port });
  await admin.put('/license', { id: later.license.id, expiryDate: inDays(0) });
  expect(await toldOf(holder, kind)).toEqual([one]);
  expect(await toldOf(admin, kind)).toEqual(['Licenses that expire within 30 days: 2']);

  await admin.put('/license', { id: soon.license.id, expiryDate: inDays(20) });
  expect(await toldOf(holder, kind)).toEqual([one, one]);
});

test('an expiring key and an overdue invoice each lead to their list', async () => {
  const client = await admin.create('/client', { name: 'Soon', apiKeyValidity: 29 });
  await admin.create('/client', { name: 'Later', apiKeyValidity: 31 });
  expect(await idsBehind(await itemOf(admin, 'expiringApiKeys'), '/client')).toEqual([client.id]);

  if (!hasModule('billing')) return;
  const terms = { planName: 'Solo', amount: 100, currency: 'USD', periodEnd: inDays(25) };
  const invoice = (number, status, days) =>
    server.asSystem((work) => insertOne(work, 'invoice', { ...terms, number, status, periodStart: inDays(days) }));
  const [overdue] = [await invoice('A', 'open', -1), await invoice('B', 'open', 0), await invoice('C', 'paid', -1)];
  expect(await idsBehind(await itemOf(admin, 'overdueInvoices'), '/invoice')).toEqual([overdue.id]);
});

test('stuck mail is announced once for an outage, and a collector once it fails', async () => {
  for (const count of [1, 2]) {
    await admin.create('/invitation', { email: `waiting${count}@example.org` });
    await expect.poll(async () => (await itemOf(admin, 'stuckMessages'))?.count, PATIENT).toBe(count);
    expect(await toldOf(admin, 'stuckMessages')).toEqual(['Messages that could not be delivered: 1']);
  }

  const collector = createServer((socket) => socket.resume());
  const setting = { server: '127.0.0.1', protocol: 'tcp', facility: 'user', appName: 'haven' };
  const { id } = await admin.create('/sysLogSetting', { ...setting, port: await listening(collector) });
  expect(await itemOf(admin, 'failingCollectors')).toBeUndefined();
  collector.close();
  await admin.create('/client', { name: 'An event' });
  await expect.poll(() => itemOf(admin, 'failingCollectors'), PATIENT).toBeDefined();
  expect(await idsBehind(await itemOf(admin, 'failingCollectors'), '/sysLogSettings')).toEqual([id]);
});
