import { afterAll, expect, test } from 'vitest';
import { passwordStep, proofOf } from '../../../../tests/support/factors';
import { outcome } from '../../../../tests/support/people';
import { serverForFile } from '../../../../tests/support/server';
import { INVALID_NUMBER, twilioStandIn } from '../../../../tests/support/twilio';

const twilio = await twilioStandIn();
afterAll(twilio.stop);
const server = await serverForFile(twilio.settings);
const lastCode = () => /\d{6}/.exec(twilio.sent.at(-1).Body)[0];

test('a code that the service does not take is reported, can be asked for again, and leaves the last one working', async () => {
  const caller = await server.signInAs('editor');
  const start = (phoneNumber) =>
    caller.request(
      'POST',
      '/send/sms',
      { ...proofOf(caller), phoneNumber },
      { 'idempotency-key': `key-for-${phoneNumber.slice(1)}` },
    );
  expect((await start(INVALID_NUMBER)).body.errors).toMatchObject([
    { msg: 'SMS_NUMBER_REFUSED', param: 'phoneNumber' },
  ]);
  twilio.outages.push([500, 20500]);
  expect([outcome(await start('+12025550143')), outcome(await start('+12025550143'))]).toEqual([
    '503 SMS_UNAVAILABLE',
    '200',
  ]);
  await caller.create('/verify/phone', { smsOtp: lastCode() });
  await caller.create('/activate/sms');

  const { token } = await passwordStep(server, caller);
  await server.anonymous.create('/request-sms-sent', { token });
  twilio.outages.push([500, 20500]);
  expect(outcome(await server.anonymous.post('/request-sms-sent', { token }))).toBe('503 SMS_UNAVAILABLE');
  expect(outcome(await server.anonymous.post('/verify-sms-login', { token, smsOtp: lastCode() }))).toBe('200');
});
