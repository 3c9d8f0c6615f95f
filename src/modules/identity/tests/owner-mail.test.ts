import { expect, test, vi } from 'vitest';
import { apiClient } from '../../../../tests/support/api';
import { enrolSms, proofOf } from '../../../../tests/support/factors';
import { outbox } from '../../../../tests/support/outbox';
import { serverForFile } from '../../../../tests/support/server';

const server = await serverForFile({ TRUST_PROXY: 'on' });

/** All that was mailed to them since the last call. */
function mailsOf({ email }) {
  let seen = 0;
  return async () => {
    const queued = server.app.store.db.selectFrom('queuedMessage').select('id');
    await vi.waitFor(async () => expect(await queued.execute()).toEqual([]), { timeout: 20_000 });
    const fresh = outbox(server, email).slice(seen);
    seen += fresh.length;
    return fresh.map(({ subject, text }) => `${subject}: ${text}`);
  };
}

const firefox = (version) => `Mozilla/5.0 (Windows NT 10.0; rv:${version}) Gecko/20100101 Firefox/${version}`;

test('a sign-in from a new device or network is mailed once, and an update or a wrong password is not', async () => {
  const person = await server.signInAs('user');
  const mails = mailsOf(person);
  const from = (agent, address, proof = proofOf(person)) =>
    apiClient(server.url, undefined, { 'user-agent': agent, 'x-forwarded-for': address }).post('/login', {
      email: person.email,
      ...proof,
    });
  await from(firefox('140.0'), '192.0.2.1', proofOf({ ...person, password: 'wrong' }));
  expect(await mails()).toEqual([]);

  await from(firefox('140.0'), '192.0.2.1');
  await from(firefox('141.0.2'), '192.0.2.77');
  expect(await mails()).toEqual([
    expect.stringMatching(/^A sign-in from a new device: .*Firefox, Windows, 192\.0\.2\.1, /),
  ]);
  await from(firefox('141.0.2'), '203.0.113.5');
  expect(await mails()).toEqual([expect.stringContaining('203.0.113.5')]);

  await from('Visit evil.example now/1.0 (x)', '192.0.2.1');
  expect(await mails()).toEqual([expect.not.stringContaining('evil')]);
});

test('a changed second factor is mailed in the language of its owner, and a reset of none is not', async () => {
  const person = await server.signInAs('user', { language: 'ru' });
  const mails = mailsOf(person);
  await enrolSms(server, person);
  expect(await mails()).toEqual([expect.stringMatching(/^Ваш второй фактор изменён: .*коды по SMS/)]);
  const reset = () => server.admin.create(`/user/${person.user.id}/reset-second-factor`);
  await reset();
  await reset();
  expect(await mails()).toEqual([expect.stringMatching(/Администратор сбросил.*второго фактора у неё нет/)]);
});
