import { expect, onTestFinished, test } from 'vitest';
import { withoutBase } from '../../src/engine/contract/base-path';
import { readSettings } from '../../src/engine/server/core/settings';
import { project } from '../../src/generated/project';
import { partsOf } from '../../src/modules/wellbeing/contract/shared-link';
import { ADMIN, form, signIn } from '../support/api';
import { picture } from '../support/media';
import { nextMessage } from '../support/outbox';
import { person } from '../support/people';
import { startServer } from '../support/server';
import { socketOf } from '../support/socket';

const PUBLIC_URL = 'https://example.org/tools/admin';

test('calls, the socket, files and links live below the path, whether or not a proxy strips it', async () => {
  const server = await startServer({ PUBLIC_URL: `${PUBLIC_URL}/` });
  onTestFinished(() => server.stop());
  for (const url of [`${server.url}/tools/admin`, server.url]) {
    const admin = await signIn(url, ADMIN);
    expect((await (await fetch(`${url}/config.json`)).json()).SOCKET_URL).toBe('/tools/admin/socket');
    expect((await admin.get('/openapi.json')).body.servers).toEqual([{ url: '/tools/admin' }]);
    await (await socketOf({ url }, admin, { origin: 'https://example.org' })).drained();

    const { image } = await admin.create('/gallery', form({ title: url, image: await picture() }));
    expect(image).toMatch(`${PUBLIC_URL}/api/v1/files/`);
    expect((await fetch(image.replace(PUBLIC_URL, url))).headers.get('content-type')).toMatch(/^image/);

    const { email } = await admin.create('/user', person());
    await server.anonymous.post('/user/forgot-password', { email });
    expect((await nextMessage(server, email)).link).toMatch(`${PUBLIC_URL}/`);
  }
});

test('a path that hides the server’s own addresses stops the start', () =>
  expect(startServer({ PUBLIC_URL: 'https://example.org/api' })).rejects.toThrow('cannot have the path /api,'));

test.each(['/admin?a=1', '/admin#a', '/a//b', '/a"b', '/админ'])('PUBLIC_URL cannot end in %s', (end) =>
  expect(() => readSettings(project, { PUBLIC_URL: `https://example.org${end}` })).toThrow(/^PUBLIC_URL must/),
);

test.each([
  ['/admin', '/'],
  ['/admin?a=1', '/?a=1'],
  ['/Admin/users/', '/users/'],
  ['/admin/admin', '/admin'],
  ['/administrators', '/administrators'],
])('below /admin, %s is %s', (address, atRoot) => expect(withoutBase('/admin', address)).toBe(atRoot));

test('a shared link is read below a path that is named like its page', () =>
  expect(partsOf(`https://example.org/journal/Journal/${btoa('abc')}`).shareId).toBe('abc'));
