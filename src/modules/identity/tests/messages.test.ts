import { expect, onTestFinished, test } from 'vitest';
import { queueMail, sendSmsNow } from '../server/messages';
import { newcomer } from '../../../../tests/support/entry';
import { MAILPIT, mailpit, WITHOUT_MAILPIT } from '../../../../tests/support/mailpit';
import { nextMessage, outbox } from '../../../../tests/support/outbox';
import { startServer } from '../../../../tests/support/server';
import { INVALID_NUMBER, twilioStandIn } from '../../../../tests/support/twilio';

const PATIENT = { timeout: 30_000 };
const TEXTS = { en: 'Code 123456', ru: 'Код 123456 & всё' };

async function stopping(starting) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

const waiting = (server) =>
  server.app.store.db.selectFrom('queuedMessage').selectAll().where('givenUpAt', 'is', null).execute();
const letter = (subject, text = 'Hello') => ({ en: { subject, text }, ru: { subject, text } });
const sms = (server, phoneNumber) => sendSmsNow(server.app, { phoneNumber, language: 'ru' }, TEXTS);

test('without a service, messages become files, and none is sent for a write that fails', async () => {
  const server = await stopping(startServer());
  expect(server.app.notices.join()).toContain(`${server.environment.DATA_DIR}/outbox`);
  const failing = server.asSystem(async (work) => {
    await queueMail(work, { email: 'a@example.org' }, letter('Never'));
    throw new Error('undone');
  });
  await expect(failing).rejects.toThrow('undone');
  await server.asSystem((work) => queueMail(work, { email: 'a@example.org' }, letter('Two\nlines')));
  await sms(server, '+12025550143');
  expect((await nextMessage(server, '+12025550143')).code).toBe('123456');
  await nextMessage(server, 'a@example.org');
  expect(outbox(server, 'a@example.org').map(({ subject }) => subject)).toEqual(['Two lines']);
});

test('mail outlasts an outage and a restart, sealed, and arrives once in the language of its reader', async ({
  skip,
}) => {
  if (!MAILPIT) skip(WITHOUT_MAILPIT);
  const smtp = await stopping(mailpit());
  const server = await stopping(startServer({ SMTP_URL: smtp.url, MAIL_FROM: 'Haven <care@example.org>' }));
  const person = newcomer({ language: 'ru' });
  await server.anonymous.create('/user/signup', person);
  await expect.poll(async () => (await waiting(server))[0].attempts, PATIENT).toBeGreaterThan(0);
  expect(JSON.stringify(await waiting(server))).not.toMatch(/example\.org|token=/);

  await server.restart();
  await smtp.start();
  const mail = await smtp.next(person.email);
  expect(mail).toMatchObject({ Subject: 'Подтвердите адрес почты', From: { Address: 'care@example.org' } });
  const token = new URL(mail.link).searchParams.get('token');
  expect((await server.anonymous.post('/verify-email', { token, password: person.password })).status).toBe(200);
  await expect.poll(() => waiting(server), PATIENT).toEqual([]);
  expect(await smtp.count()).toBe(1);
});

test('a refused recipient holds up no other mail, and text stays text in HTML', async ({ skip }) => {
  if (!MAILPIT) skip(WITHOUT_MAILPIT);
  const smtp = await stopping(mailpit());
  await smtp.start('--smtp-allowed-recipients', '^known@');
  const server = await stopping(startServer({ SMTP_URL: smtp.url }));
  for (const email of ['unknown@example.org', 'known@example.org'])
    await server.asSystem((work) => queueMail(work, { email }, letter('Hi', '<img src=x>')));
  const { HTML, Text } = await smtp.next('known@example.org');
  expect([Text.includes('<img src=x>'), HTML.includes('<img')]).toEqual([true, false]);
  await expect.poll(() => waiting(server), PATIENT).toEqual([]);
});

test('an SMS is sent at once, and a refusal says whether the number or the service is at fault', async () => {
  const twilio = await stopping(twilioStandIn());
  const server = await stopping(startServer(twilio.settings));
  await expect(sms(server, INVALID_NUMBER)).rejects.toMatchObject({ status: 400, message: 'SMS_NUMBER_REFUSED' });
  // A limit, wrong credentials, and a sender that is not this account's.
  for (const outage of [
    [429, 20429],
    [401, 20003],
    [400, 21606],
  ]) {
    twilio.outages.push(outage);
    await expect(sms(server, '+12025550143')).rejects.toMatchObject({ status: 503, message: 'SMS_UNAVAILABLE' });
  }
  await sms(server, '+12025550143');
  expect(twilio.sent).toEqual([{ To: '+12025550143', From: '+15005550006', Body: TEXTS.ru }]);

  const service = `MG${'1'.repeat(32)}`;
  await server.restart({ TWILIO_FROM: service });
  await sms(server, '+12025550143');
  expect(twilio.sent[1]).toMatchObject({ MessagingServiceSid: service });
});
