/** Mail against relays that refuse, stall or cannot encrypt. */
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { smtpCourier } from '../server/messages/smtp';
import { queueMail } from '../server/messages';
import { minutesPass } from '../../../../tests/support/clock';
import { listening } from '../../../../tests/support/listening';
import { scriptedRelay } from '../../../../tests/support/relay';
import { startServer } from '../../../../tests/support/server';

const PATIENT = { timeout: 30_000 };
const LETTER = { subject: 'Hello', text: 'A secret link' };

async function serverWith(SMTP_URL) {
  const server = await startServer({ SMTP_URL, LOGIN_IDLE_MINUTES: '100000', LOGIN_MAX_HOURS: '1000' });
  onTestFinished(() => server.stop());
  return {
    server,
    mail: (email) => server.asSystem((work) => queueMail(work, { email }, { en: LETTER, ru: LETTER })),
    listed: async () => (await server.admin.get('/undelivered-messages?order=ASC')).response.rows,
  };
}

const KEPT = {
  'denied@example.org': '554 5.7.1 <denied@example.org>: Relay access denied',
  'login@example.org': '553 5.7.1 <no-reply@localhost>: Sender address rejected: not logged in',
  'sender@example.org': '550 5.1.0 <no-reply@localhost>: Sender address rejected: User unknown',
  'full@example.org': '552 5.2.2 Mailbox full',
  'exim@example.org': '550 relay not permitted',
  'policy@example.org': { afterData: '554 5.7.1 Rejected by policy' },
};
const FINAL = {
  'unknown@example.org': '550 5.1.1 <unknown@example.org>: Recipient address rejected: User unknown',
  'content@example.org': { afterData: '554 5.6.0 Message content rejected' },
};

test('mail that a misconfigured relay refuses is kept, listed, and sent once it is mended', async () => {
  const refusals = { ...KEPT, ...FINAL };
  const relay = await scriptedRelay(refusals);
  const { server, mail, listed } = await serverWith(`smtp://127.0.0.1:${relay.port}`);
  for (const email of [...Object.keys(refusals), 'fine@example.org']) await mail(email);
  await expect.poll(() => relay.delivered, PATIENT).toEqual(['fine@example.org']);

  const rows = await listed();
  expect(rows.map(({ to, givenUpAt }) => [to, Boolean(givenUpAt)])).toEqual(
    Object.keys(refusals).map((to) => [to, to in FINAL]),
  );
  expect(rows[0]).toMatchObject({ subject: 'Hello', cause: 'SMTP RCPT TO EENVELOPE 554 5.7.1' });
  expect(JSON.stringify(rows)).not.toContain(LETTER.text);
  expect((await (await server.signInAs('auditor')).get('/undelivered-messages')).status).toBe(403);

  await server.admin.create('/undelivered-messages/dismiss', { ids: [rows[0].id, rows.at(-1).id] });
  for (const email of Object.keys(refusals)) delete refusals[email];
  await server.admin.create('/undelivered-messages/retry', undefined);
  await expect.poll(async () => (await listed()).map(({ to }) => to), PATIENT).toEqual(['unknown@example.org']);
  expect(relay.delivered.toSorted()).toEqual([...Object.keys(KEPT), 'fine@example.org'].sort());
});

test('mail is given up after five days, and forgotten two weeks later', async () => {
  const relay = await scriptedRelay(KEPT);
  const { server, mail, listed } = await serverWith(`smtp://127.0.0.1:${relay.port}`);
  await mail('denied@example.org');
  await server.asSystem(({ db }) => db.updateTable('queuedMessage').set({ attempts: 9 }).execute());
  const after = async (days) => {
    await server.app.jobs.wake('deliver-mail');
    minutesPass(days * 24 * 60);
    await server.app.jobs.wake('deliver-mail');
    return listed();
  };
  expect(await after(4.9)).toMatchObject([{ givenUpAt: null }]);
  expect(await after(0.2)).toMatchObject([{ givenUpAt: expect.any(String), cause: expect.stringContaining('5.7.1') }]);
  expect(await after(14.1)).toEqual([]);
});

test('mail that was queued before it had a key and an age is still erased with its reader', async () => {
  const relay = await scriptedRelay(KEPT);
  const { server, mail } = await serverWith(`smtp://127.0.0.1:${relay.port}`);
  const { user } = await server.signInAs('user', { email: 'denied@example.org' });
  for (const email of [user.email, 'full@example.org']) await mail(email);
  await server.asSystem(({ db }) =>
    db.updateTable('queuedMessage').set({ recipientKey: null, expiresAt: null }).execute(),
  );
  await server.restart();
  await server.admin.delete(`/user/${user.id}`);
  const left = await server.app.store.db.selectFrom('queuedMessage').select('expiresAt').execute();
  expect(left).toEqual([{ expiresAt: expect.any(String) }]);
});

test('neither the password nor the mail goes to a server without STARTTLS, except on loopback', async () => {
  const relay = await scriptedRelay();
  // This address reaches the relay on this machine without being a loopback address.
  const { server, mail, listed } = await serverWith(`smtp://user:password@0.0.0.0:${relay.port}`);
  await mail('reader@example.org');
  await expect.poll(listed, PATIENT).toMatchObject([{ cause: expect.stringContaining('offers no STARTTLS') }]);
  expect(relay.heard.filter((line) => !/^(EHLO|STARTTLS|QUIT)/.test(line))).toEqual([]);

  await server.restart({ SMTP_URL: `smtp://user:password@127.0.0.1:${relay.port}` });
  await expect.poll(() => relay.delivered, PATIENT).toEqual(['reader@example.org']);
});

test('an operator can say that a relay is trusted without STARTTLS', async () => {
  const relay = await scriptedRelay();
  await smtpCourier(
    `smtp://0.0.0.0:${relay.port}?requireTLS=false`,
    'a@example.org',
  )({ to: 'b@example.org', ...LETTER });
  expect(relay.delivered).toEqual(['b@example.org']);
});

test('a relay that drips an answer for ever is hung up on', async () => {
  let isHungUpOn = false;
  const dripping = createServer((socket) => {
    socket.on('error', () => undefined).write('220 relay\r\n');
    const timer = setInterval(() => socket.write('250-wait\r\n'), 20);
    socket.resume().on('close', () => {
      clearInterval(timer);
      isHungUpOn = true;
    });
  });
  const send = smtpCourier(`smtp://127.0.0.1:${await listening(dripping)}`, 'a@example.org', 1000);
  await expect(send({ to: 'b@example.org', ...LETTER })).rejects.toThrow('ETIMEDOUT');
  await expect.poll(() => isHungUpOn, PATIENT).toBe(true);
});
