/** Syslog collectors that differ from rsyslog. */
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { listening } from '../../../../tests/support/listening';
import { serverForFile } from '../../../../tests/support/server';
import { hasSyslogNg, startSyslogNg, WITHOUT_SYSLOG_NG } from '../../../../tests/support/syslog-ng';

const server = await serverForFile();
const { admin } = server;
const PATIENT = { timeout: 30_000 };

async function collectAt(port, framing) {
  const setting = { server: '127.0.0.1', protocol: 'tcp', facility: 'local3', appName: 'haven', port, framing };
  const { id } = await admin.create('/sysLogSetting', setting);
  onTestFinished(() => admin.delete(`/sysLogSetting?id=${id}`));
  return id;
}

const happen = (...descriptions) =>
  server.asSystem(async ({ record }) => {
    for (const description of descriptions) record({ action: 'refusal', category: 'access', description });
  });

test('each source of syslog-ng gets every event by itself, with the framing that it needs', async ({ skip }) => {
  if (!hasSyslogNg) skip(WITHOUT_SYSLOG_NG);
  const { ports, linesOf } = await startSyslogNg();
  await collectAt(ports.network, 'newline');
  await collectAt(ports.syslog, 'octetCounting');
  await happen('Первое', 'Second', 'Two\nlines');
  const textsAt = (source) => linesOf(source).flatMap((line) => /^refusal\|\d+\|(.*)/.exec(line)?.[1] ?? []);
  await expect.poll(() => textsAt('network'), PATIENT).toEqual(['Первое', 'Second', 'Two#012lines']);
  await expect.poll(() => textsAt('syslog'), PATIENT).toEqual(['Первое', 'Second', 'Two']);
});

test('a collector that never closes its side gets each event once', async () => {
  let received = '';
  const collector = createServer({ allowHalfOpen: true }, (socket) =>
    socket.unref().on('data', (bytes) => (received += bytes)),
  );
  const id = await collectAt(await listening(collector), 'newline');
  await happen('Only once');
  const stateOf = async () => (await admin.get(`/sysLogSetting/${id}`)).response.state;
  const [tried] = await Promise.all([
    admin.post(`/sysLogSetting/${id}/test`),
    expect.poll(stateOf, PATIENT).toBe('upToDate'),
  ]);
  expect([received.match(/Only once/g).length, tried.response.isConfirmed]).toEqual([1, false]);
});
