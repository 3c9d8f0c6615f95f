import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { listening } from '../../../../tests/support/listening';
import { startServer } from '../../../../tests/support/server';
import { hasRsyslog, makeCertificate, startRsyslog } from '../../../../tests/support/rsyslog';

const PATIENT = { timeout: 30_000 };
const PROTOCOLS = ['udp', 'tcp', 'tls'];
const SETTING = { server: '127.0.0.1', protocol: 'tcp', facility: 'local3', appName: 'haven test' };

async function ownServer(settings?) {
  const server = await startServer(settings);
  onTestFinished(() => server.stop());
  return server;
}

const reading = () => createServer((socket) => socket.resume());

const statesOf = async ({ admin }) =>
  (await admin.get('/sysLogSettings?sort=id')).response.rows.map(({ state }) => state);

describe('a syslog setting', () => {
  test('is checked, and kept through the specified calls', async () => {
    const { admin } = await ownServer();
    const port = await listening(reading());
    const refusal = async (values) => (await admin.post('/sysLogSetting', { ...SETTING, port, ...values })).body;
    expect((await admin.post('/sysLogSetting', {})).body.errors.map(({ param }) => param)).toEqual([
      'server',
      'port',
      'facility',
      'appName',
    ]);
    expect((await refusal({ server: 'not a host' })).message).toBe('INVALID_SERVER');
    expect((await refusal({ port: 65_536 })).message).toBe('TOO_LARGE');
    expect((await refusal({ facility: 'local9' })).message).toBe('NOT_AN_OPTION');
    expect((await refusal({ appName: 'Гавань' })).message).toBe('INVALID_APP_NAME');

    const { id } = await admin.create('/sysLogSetting', { ...SETTING, port });
    expect(await refusal({})).toMatchObject({ status: 409, message: 'SYSLOG_SERVER_ALREADY_EXISTS' });
    expect((await admin.put('/sysLogSetting', { id, facility: 'auth' })).response.facility).toBe('auth');
    expect((await admin.delete(`/sysLogSetting?id=${id}`)).status).toBe(200);
    expect((await admin.get('/sysLogSettings')).response).toEqual({ rows: [], count: 0 });
  });

  test('is refused while nothing listens, but one that went down can still be edited', async () => {
    const { admin } = await ownServer();
    const listener = reading();
    const port = await listening(listener);
    const { id } = await admin.create('/sysLogSetting', { ...SETTING, port });
    await once(listener.close(), 'close');

    const notAlive = [{ msg: 'SYSLOG_SERVER_NOT_ALIVE', param: 'server', args: { cause: 'ECONNREFUSED' } }];
    expect((await admin.post(`/sysLogSetting/${id}/test`)).body.errors).toEqual(notAlive);
    expect((await admin.put('/sysLogSetting', { id, protocol: 'tls' })).body.errors).toEqual(notAlive);
    expect((await admin.put('/sysLogSetting', { id, appName: 'renamed' })).status).toBe(200);
    await admin.delete(`/sysLogSetting?id=${id}`);
    expect((await admin.post('/sysLogSetting', { ...SETTING, port })).body.errors).toEqual(notAlive);
  });

  test('whose collector hangs, or hangs up, holds up no request and no other collector', async () => {
    const server = await ownServer();
    const held = [];
    onTestFinished(() => held.forEach((socket) => socket.destroy()));
    let received = '';
    const listeners = [
      createServer({ allowHalfOpen: true }, (socket) => held.push(socket)),
      createServer((socket) => socket.destroy()),
      createServer((socket) => socket.setEncoding('utf8').on('data', (text) => (received += text))),
    ];
    for (const listener of listeners)
      await server.admin.create('/sysLogSetting', { ...SETTING, port: await listening(listener) });
    await server.admin.create('/emotion', { title: 'Patience' });
    await expect.poll(() => statesOf(server), PATIENT).toEqual(['sending', 'failing', 'upToDate']);
    expect(received).toContain('Created Emotion Patience');
    listeners[0].close();
  });
});

describe.skipIf(!hasRsyslog)('rsyslogd', async () => {
  const collector = hasRsyslog ? await startRsyslog() : undefined;
  afterAll(() => collector.stop());

  test('parses every event on all three protocols, and gets what it missed while it was down', async () => {
    const server = await ownServer({ SYSLOG_CA_FILE: collector.certificate });
    const settings = {};
    for (const protocol of PROTOCOLS)
      settings[protocol] = await server.admin.create('/sysLogSetting', {
        ...SETTING,
        protocol,
        port: collector.ports[protocol],
      });
    const [name, description] = ['Анна "Ё" [О\\Б]', 'Первая "строка"\nвторая ] \\ 😊'];
    const by = { userId: 7, name, ip: '192.0.2.1' };
    await server.asSystem(async ({ record }) => record({ action: 'refusal', category: 'access', description, by }));
    const [event] = (await server.admin.get('/event-viewer?action=refusal')).response.events;

    for (const protocol of PROTOCOLS) {
      await expect
        .poll(() => collector.received(protocol).find(({ msgid }) => msgid === 'refusal'), PATIENT)
        .toEqual({
          inputname: protocol,
          'protocol-version': '1',
          'pri-text': 'local3.warning',
          'app-name': 'haven_test',
          msgid: 'refusal',
          at: event.createdAt,
          msg: `\uFEFF${description}`,
          data: { id: String(event.id), category: 'access', user: name, userId: '7', ip: '192.0.2.1' },
        });
      expect((await server.admin.post(`/sysLogSetting/${settings[protocol].id}/test`)).status).toBe(200);
      await expect.poll(() => collector.received(protocol).map(({ msgid }) => msgid), PATIENT).toContain('test');
    }
    await expect.poll(() => statesOf(server), PATIENT).toEqual(['upToDate', 'upToDate', 'upToDate']);

    await collector.halt();
    await server.asSystem(async ({ record }) => {
      for (let count = 0; count < 120; count += 1)
        record({ action: 'read', category: 'content', description: 'Missed' });
    });
    await expect.poll(() => statesOf(server), PATIENT).toEqual(['failing', 'failing', 'failing']);
    expect((await server.admin.get(`/sysLogSetting/${settings.tls.id}`)).response).toMatchObject({
      backlog: 120,
      lastError: 'ECONNREFUSED',
    });
    await server.restart();
    await collector.resume();

    const wanted = Array.from({ length: 121 }, (_, index) => event.id + index);
    const idsAt = (protocol) =>
      collector
        .received(protocol)
        .map(({ data }) => Number(data?.id))
        .filter((id) => id >= event.id);
    for (const protocol of PROTOCOLS) await expect.poll(() => idsAt(protocol), PATIENT).toEqual(wanted);
    await expect.poll(() => statesOf(server), PATIENT).toEqual(['upToDate', 'upToDate', 'upToDate']);

    const checkpoints = readFileSync(collector.file, 'utf8');
    const { response } = await server.admin.post('/event-viewer/verify', { checkpoints });
    expect(response.intact).toBe(true);
    expect(response.checkpoints).toBeGreaterThanOrEqual(3);
  });

  test('is refused over TLS when its certificate is unknown, or is for another address', async () => {
    const server = await ownServer();
    const overTls = async (port) =>
      (await server.admin.post('/sysLogSetting', { ...SETTING, protocol: 'tls', port })).body;
    expect((await overTls(collector.ports.tls)).message).toBe('SYSLOG_CERTIFICATE_NOT_TRUSTED');

    const { cert, key } = makeCertificate(server.environment.DATA_DIR, 'other', '127.0.0.2');
    await server.restart({ SYSLOG_CA_FILE: cert });
    const port = await listening(createTlsServer({ cert: readFileSync(cert), key: readFileSync(key) }));
    expect((await overTls(port)).errors[0].args.cause).toBe('ERR_TLS_CERT_ALTNAME_INVALID');
  });
});
