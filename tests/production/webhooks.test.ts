import { expect, onTestFinished, test } from 'vitest';
import { ADMIN, signIn } from '../support/api';
import { startProcess } from '../support/process';
import { startReceiver } from '../support/receiver';

test('what was committed is delivered, though the server was killed before it could send it', async () => {
  const [server, receiver] = [await startProcess({ WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' }), await startReceiver()];
  onTestFinished(() => server.stop().then(receiver.close));
  const admin = await signIn(server.url, ADMIN);
  const { secret } = await admin.create('/webhook', { url: receiver.url, events: ['permissionProfile.create'] });
  // The first message hangs at the receiver, so the second has not left when the server dies.
  receiver.status = null;
  for (const name of ['First', 'Second']) await admin.create('/permission-profile', { name, scope: 'own' });
  const names = () => receiver.verified(secret).map(({ data }) => data.name);
  await expect.poll(names, { timeout: 30_000 }).toEqual(['First']);
  await server.kill('SIGKILL');
  receiver.status = 200;
  await server.start();
  await expect.poll(names, { timeout: 30_000 }).toEqual(['First', 'First', 'Second']);
  expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(2);
});
