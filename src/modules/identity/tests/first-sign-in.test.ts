import { decodeJwt } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { derivePassword } from '../../../engine/contract/password';
import { ADMIN, apiClient, signIn } from '../../../../tests/support/api';
import { startProcess } from '../../../../tests/support/process';
import { serverForFile, startServer } from '../../../../tests/support/server';

const server = await serverForFile();

test('the printed link makes one administrator, however many race for it', async () => {
  const empty = await startServer({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
  onTestFinished(() => empty.stop());
  const token = /setup\?token=(\S+)/.exec(empty.app.notices.join('\n'))[1];
  const person = (email) => ({
    firstName: 'José',
    lastName: 'Ruiz',
    email,
    password: derivePassword(email, ADMIN.password),
  });
  expect((await empty.anonymous.post('/setup', { ...person('a@example.org'), token: 'guess' })).status).toBe(403);
  const answers = await Promise.all(
    ['a', 'b', 'c'].map((name) => empty.anonymous.post('/setup', { ...person(`${name}@example.org`), token })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
  await empty.restart();
  expect(empty.app.notices.join()).not.toContain('setup');
});

test('a token has the specified claims, and ends at logout', async () => {
  const caller = await signIn(server.url, { ...ADMIN, email: ' Admin@Example.org ' });
  const claims = decodeJwt(caller.token);
  expect(claims).toMatchObject({
    email: ADMIN.email,
    role: { id: 2, roleName: 'admin' },
    challenged: false,
    deviceList: [],
  });
  expect(claims.activeAuth).toEqual({ otp: false, sms: false, u2f: false });
  expect(claims.expires).toBeGreaterThan(Date.now() / 1000);
  expect(JSON.stringify(caller.user)).not.toMatch(/argon|passwordHash/);
  await caller.post('/logout');
  expect((await caller.get('/emotion')).status).toBe(401);
});

test.each([
  [{}, 'MISSING_AUTHORIZATION_HEADER'],
  [{ authorization: 'Basic abc' }, 'BEARER_FORMAT_REQUIRED'],
  [{ authorization: `Bearer ${server.admin.token.slice(0, -4)}` }, 'INVALID_TOKEN'],
  [{ authorization: `Bearer ${btoa('{"alg":"none"}')}.${server.admin.token.split('.')[1]}.` }, 'INVALID_TOKEN'],
])('a bad authorization gets 401 (%#)', async (headers, message) => {
  expect((await apiClient(server.url, undefined, headers).get('/emotion')).body).toMatchObject({
    status: 401,
    message,
  });
});

test('malformed requests get 400 in the wire format, and unknown calls 404', async () => {
  const headers = { authorization: `Bearer ${server.admin.token}` };
  const post = async (type, body) =>
    (
      await fetch(`${server.url}/api/v1/emotion`, {
        method: 'POST',
        headers: { ...headers, 'content-type': type },
        body,
      })
    ).json();
  expect(await post('application/json', '{"title":')).toMatchObject({ status: 400, message: 'INVALID_JSON' });
  expect(await post('application/xml', '<a/>')).toMatchObject({ status: 400, message: 'UNSUPPORTED_CONTENT_TYPE' });
  expect(await post('multipart/form-data', 'x')).toMatchObject({ status: 400 });
  expect(await post('multipart/form-data; boundary=b', '--b\r\nbroken')).toMatchObject({ status: 400 });
  expect((await server.admin.get('/emotion/%E0%A4%A')).body.status).toBe(400);
  expect((await server.admin.get('/emotion/99999999999999999999')).body.status).toBe(400);
  expect((await server.admin.get('/nothing')).body).toMatchObject({ status: 404, message: 'NO_SUCH_CALL' });
});

test('the built server sends a strict content policy, and logs JSON with no secret in it', async () => {
  const built = await startProcess({ LOG_LEVEL: 'debug' });
  onTestFinished(() => built.stop());
  const { headers } = await fetch(`${built.url}/reset-password?token=a-mailed-token`);
  expect(headers.get('content-security-policy')).toMatch(/default-src 'self';script-src 'self';/);
  expect([headers.get('x-content-type-options'), headers.get('referrer-policy')]).toEqual(['nosniff', 'no-referrer']);
  const admin = await signIn(built.url, ADMIN);
  await admin.get('/emotion?q=a-private-word');
  await expect.poll(() => built.output, { timeout: 20_000 }).toContain('"route":"/api/v1/emotion"');
  for (const secret of [
    'a-mailed-token',
    'a-private-word',
    admin.token,
    ADMIN.password,
    derivePassword(ADMIN.email, ADMIN.password),
  ]) {
    expect(built.output).not.toContain(secret);
  }
});

test('the roles are listed with their ids', async () => {
  const { rows } = (await server.admin.get('/role')).response;
  expect(rows.map(({ id, roleName }) => `${id} ${roleName}`)).toEqual(['1 client', '2 admin', '3 therapist', '4 user']);
});
