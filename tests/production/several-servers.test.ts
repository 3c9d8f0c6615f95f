import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { derivePassword } from '../../src/engine/contract/password';
import { LOGIN_ENDED } from '../../src/engine/contract/socket';
import { ADMIN, apiClient, form, signIn } from '../support/api';
import { cableTo } from '../support/cable';
import { download, emptyOn, eventually, launch, SECRET_KEY, testOn } from '../support/installations';
import { mp4 } from '../support/media';
import { outbox } from '../support/outbox';
import { createDatabase } from '../support/postgres';
import { runCommand, startProcess } from '../support/process';
import { s3Settings } from '../support/s3';
import { hasModule } from '../support/project';

const test = testOn('postgres', 's3');
const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();

async function socketOf(server, { token }) {
  const { socketToken } = (await apiClient(server.url, token).get('/login-session/socket-token')).response;
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/socket/${socketToken}`);
  const [heard, closed] = [[], once(socket, 'close')];
  socket.on('message', (text) => heard.push(JSON.parse(text)));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return { heard, closed };
}

describe('two servers that start together on one database and one bucket', () => {
  let a, b, cable, admin;
  /** The nth call goes to the one server, and the next to the other. */
  const inTurn = (n, ...caller) => apiClient([a, b][n % 2].url, ...caller);
  const from = (server, ip) => apiClient(server.url, undefined, { 'x-forwarded-for': ip });

  async function newAccount(name) {
    const { email, password } = { email: `${name}@example.org`, password: ADMIN.password };
    const person = { firstName: name, lastName: 'Reyes', email, roleId: 2, active: true };
    await admin.create('/user', { ...person, password: derivePassword(email, password) });
    return signIn(a.url, { email, password });
  }

  beforeAll(async () => {
    const shared = { DATABASE_URL: await createDatabase(), SECRET_KEY, TRUST_PROXY: 'on', ...s3Settings() };
    cable = await cableTo(shared.DATABASE_URL);
    [a, b] = await Promise.all([startProcess(shared), startProcess({ ...shared, DATABASE_URL: cable.url })]);
    admin = await signIn(a.url, ADMIN);
  });
  afterAll(() => Promise.all([a?.stop(), b?.stop()]));

  test('are set up once, and share logins and files', async () => {
    const there = apiClient(b.url, admin.token);
    expect((await there.get('/user')).response.count).toBe(1);
    expect((await there.get('/permission-profile')).response.count).toBe(6);
    const bytes = mp4(500_000);
    const { video } = await admin.create('/video', form({ title: 'Shared', video: new File([bytes], 'a.mp4') }));
    expect((await download(video.replace(a.url, b.url))).equals(bytes)).toBe(true);
  });

  test('a chat message crosses', async () => {
    const colleague = await newAccount('chatty');
    const { heard } = await socketOf(b, colleague);
    const chat = await admin.create('/chat', { memberIds: [colleague.user.id] });
    await admin.create(`/chat/${chat.id}/messages`, { message: 'Привет' });
    const messages = () => heard.flatMap(({ data }) => data?.newMessage?.message ?? []);
    await eventually(() => expect(messages()).toEqual(['Привет']));
  });

  test('an ended login crosses', async () => {
    const leaver = await newAccount('leaver');
    const { closed } = await socketOf(b, leaver);
    await leaver.create('/logout');
    expect((await apiClient(b.url, leaver.token).get('/emotion')).status).toBe(401);
    expect((await closed)[0]).toBe(LOGIN_ENDED);
  });

  test('a firewall rule crosses, and so does one made while a server was cut off', async () => {
    const expectOnB = (ip, status) =>
      eventually(async () => expect((await from(b, ip).get('/login/params?email=a@example.org')).status).toBe(status));
    await expectOnB('203.0.113.9', 200);
    const { id } = await admin.create('/ipfilter', { ipaddress: '203.0.113.9' });
    await expectOnB('203.0.113.9', 403);
    cable.pull();
    await admin.delete(`/ipfilter/${id}`).finally(cable.plug);
    await expectOnB('203.0.113.9', 200);
  });

  if (hasModule('licensing'))
    test('25 machines at both get exactly 3 seats', async () => {
      const client = await admin.create('/client', { name: 'Clinic' });
      const software = await admin.create('/client-platform', { name: 'Scanner' });
      await admin.create('/clients-software-submodule', {
        clientId: client.id,
        softwares: [software.id],
        submodules: [],
      });
      const terms = { clientId: client.id, softwareId: software.id, licenseLimit: 3, expiryDate: '2999-01-01' };
      const { id: licenseId } = await admin.create('/license', terms);
      const racing = Array.from({ length: 25 }, (_, n) =>
        inTurn(n, undefined, { 'x-api-key': client.apiKey }).post('/activate-license', {
          licenseId,
          machineId: `m${n}`,
          host: `h${n}`,
        }),
      );
      expect(await statusesOf(racing)).toEqual([...Array(3).fill(200), ...Array(22).fill(409)]);
    });

  test('a shared entry opens once', async () => {
    const entry = await admin.create('/journal-entries', { emotion: 'Joy' });
    const { link } = await admin.create(`/journal-entries/${entry.id}/share`, {});
    const shareId = Buffer.from(decodeURIComponent(new URL(link).pathname.split('/').at(-1)), 'base64');
    const statuses = await statusesOf(
      Array.from({ length: 8 }, (_, n) => inTurn(n).get(`/journal-entries/${shareId}`)),
    );
    expect(statuses).toEqual([200, ...Array(7).fill(404)]);
  });

  test('a reset link is mailed once and works once', async () => {
    const { email } = await newAccount('forgetful');
    await inTurn(0).create('/user/forgot-password', { email });
    const mailed = () => [a, b].flatMap((server) => outbox(server, email)).filter(({ token }) => token);
    await eventually(() => expect(mailed()).not.toEqual([]));
    const reset = { token: mailed()[0].token, email, password: derivePassword(email, 'Another-horse-8') };
    const statuses = await statusesOf([0, 1, 2, 3].map((n) => inTurn(n).post('/user/reset-password', reset)));
    expect([statuses.filter((status) => status === 200), mailed().length]).toEqual([[200], 1]);
  });

  test('wrong guesses at the one count at the other', async () => {
    const guess = (server) =>
      from(server, '198.51.100.4').post('/login', { email: 'nobody@example.org', password: 'f'.repeat(128) });
    let status;
    for (let n = 0; n < 20 && status !== 429; n++) ({ status } = await guess(a));
    expect((await guess(b)).status).toBe(429);
  });

  test('writes at both make one audit chain', async () => {
    await Promise.all(
      Array.from({ length: 40 }, (_, n) => inTurn(n, admin.token).create('/emotion', { title: `Both ${n}` })),
    );
    expect((await admin.get('/event-viewer?q=Both')).response.totalItems).toBe(40);
    expect(await runCommand(a.environment, ['verify-audit'])).toMatchObject({ code: 0 });
  });
});

testOn('postgres')('each event reaches syslog once from two servers, and still does when one is killed', async () => {
  let received = '';
  const collector = createServer((socket) =>
    socket.on('data', (chunk) => (received += chunk)).on('error', () => undefined),
  );
  await once(collector.listen(0, '127.0.0.1').unref(), 'listening');
  const shared = await emptyOn('postgres');
  const servers = await Promise.all([launch(shared), launch(shared)]);
  const { token } = await signIn(servers[0].url, ADMIN);
  const [first, second] = servers.map(({ url }) => apiClient(url, token));
  const target = {
    server: '127.0.0.1',
    port: collector.address().port,
    protocol: 'tcp',
    facility: 'local0',
    appName: 'haven',
  };
  await first.create('/sysLogSetting', target);
  const titles = Array.from({ length: 20 }, (_, n) => `Mark${n + 10}`);
  const arrived = () => received.match(/(?<=Created Emotion )Mark\d\d/g) ?? [];

  for (const [n, title] of titles.entries()) await [first, second][n % 2].create('/emotion', { title });
  await eventually(() => expect(arrived()).toEqual(titles));
  await first.create('/emotion', { title: 'Mark99' });
  await servers[0].kill('SIGKILL');
  await eventually(() => expect(arrived()).toContain('Mark99'));
});
