import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiClient, form } from '../support/api';
import { minutesPass } from '../support/clock';
import { picture } from '../support/media';
import { outcome } from '../support/people';
import { serverForFile } from '../support/server';
import { ifListed } from '../support/project';

const CONSOLE = 'https://console.example.org';
const server = await serverForFile({ ALLOWED_ORIGINS: CONSOLE, LOGIN_IDLE_MINUTES: '9000', LOGIN_MAX_HOURS: '99' });
const { admin } = server;

const keyed = (caller, key: string = randomUUID()) => apiClient(server.url, caller.token, { 'idempotency-key': key });
const countOf = async (path) => (await admin.get(path)).response.count;
const receipts = () => server.app.store.db.selectFrom('receipt').selectAll().execute();

test('a create that is sent again, or several times at once, stores one row and answers alike', async () => {
  const files = () => readdirSync(join(server.environment.DATA_DIR, 'files')).length;
  const [caller, image] = [keyed(admin), await picture('calm.png')];
  const send = () => caller.post('/gallery', form({ title: 'Once', image }));
  const answers = await Promise.all([send(), send(), send()]);
  await admin.put(`/gallery/${answers[0].response.id}`, { description: 'Changed since' });
  answers.push(await send());
  expect(answers.map(({ body }) => body)).toEqual(Array(4).fill({ ...answers[0].body, status: 200 }));
  expect(answers.filter(({ headers }) => !headers.has('idempotent-replayed'))).toHaveLength(1);
  expect([await countOf('/gallery'), files()]).toEqual([1, 2]);
});

test("a key is one caller's, for one address and one day, and a refusal does not use it up", async () => {
  const [mine, theirs] = [keyed(admin, 'shared'), keyed(await server.signInAs('editor'), 'shared')];
  expect((await mine.post('/emotion', {})).status).toBe(400);
  expect((await mine.create('/emotion', { title: 'Mine' })).title).toBe('Mine');
  expect((await theirs.create('/emotion', { title: 'Theirs' })).title).toBe('Theirs');
  expect((await mine.create('/perception', { title: 'Elsewhere' })).title).toBe('Elsewhere');
  minutesPass(23 * 60);
  expect((await mine.create('/emotion', { title: 'Early' })).title).toBe('Mine');
  minutesPass(61);
  expect((await mine.create('/emotion', { title: 'Late' })).title).toBe('Late');
  await server.app.jobs.wake('old-receipts');
  expect(await receipts()).toHaveLength(1);
  expect(outcome(await keyed(admin, 'x'.repeat(256)).post('/emotion', { title: 'Long' }))).toBe(
    '400 INVALID_IDEMPOTENCY_KEY',
  );
});

test('the other calls that make something do it once too', async () => {
  const { apiKey } = await admin.create('/client', { name: 'Clinic' });
  const machine = apiClient(server.url, undefined, { 'x-api-key': apiKey, 'idempotency-key': 'scan' });
  const entry = await admin.create('/journal-entries', { emotion: 'Joy' });
  const chat = await admin.create('/chat', { memberIds: [(await server.signInAs('therapist')).user.id] });
  const caller = keyed(admin);
  const calls = [
    () => caller.create(`/chat/${chat.id}/messages`, { message: 'Hello' }),
    () => caller.create(`/journal-entries/${entry.id}/share`, {}),
    () => caller.create('/invitation', { email: 'guest@example.org' }),
    ...ifListed('scans', () => caller.create('/report', { format: 'csv' })),
    () => caller.create('/whatINeed/import', form({ file: new File(['title\nRest\nAir'], 'needs.csv') })),
    ...ifListed('scans', () => machine.create('/ml-scan', { sha256: 'a'.repeat(64), fileName: 'setup.exe' })),
  ];
  for (const send of calls) {
    const [first, second] = await Promise.all([send(), send()]);
    expect([second, await send()]).toEqual([first, first]);
  }
  expect([await countOf('/whatINeed'), await countOf(`/chat/${chat.id}/messages`)]).toEqual([2, 1]);
});

test('no answer is kept in clear, nor at all after an erasure, and still nothing is done twice', async () => {
  const [staying, leaving] = [await server.signInAs('user'), await server.signInAs('user')];
  const [writer, caller] = [keyed(staying), keyed(admin)];
  const entry = await writer.create('/journal-entries', { emotion: 'Quiet', description: 'Marmalade' });
  const { apiKey } = await caller.create('/client', { name: 'Keyed' });
  const share = () => writer.post(`/journal-entries/${entry.id}/share`, {});
  await share();
  await keyed(leaving).create('/journal-entries', { emotion: 'Gone' });
  for (const secret of ['Marmalade', apiKey]) expect(JSON.stringify(await receipts())).not.toContain(secret);

  await admin.delete(`/user/${leaving.user.id}`);
  expect((await receipts()).filter(({ answer }) => answer !== null)).toEqual([]);
  expect(await writer.create('/journal-entries', { emotion: 'Quiet' })).toEqual(entry);
  expect(outcome(await share())).toBe('409 ALREADY_DONE');
});

test('a console on another origin may send the header, and learns so', async () => {
  const asked = { 'access-control-request-method': 'POST', 'access-control-request-headers': 'idempotency-key' };
  const preflight = await admin.request('OPTIONS', '/emotion', undefined, { origin: CONSOLE, ...asked });
  expect(preflight.headers.get('access-control-allow-headers')).toContain('idempotency-key');
  const { headers } = await admin.request('GET', '/check-server', undefined, { origin: CONSOLE });
  expect(headers.get('accept-idempotency-key')).toBe('true');
  expect(headers.get('access-control-expose-headers')).toContain('accept-idempotency-key');
});
