/** The client here is written from docs/api.md with node:crypto, and shares no code with the product. */
import { createCipheriv, createDecipheriv, createHmac, publicEncrypt, randomBytes } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { apiClient, form } from '../support/api';
import { refusal } from '../support/entry';
import { picture } from '../support/media';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { anonymous, admin } = server;
const { publicKey } = (await anonymous.get('/encryption/key')).response;

const hmac = (key, text) => createHmac('sha256', key).update(text).digest();
const wrap = (key) => publicEncrypt({ key: publicKey, oaepHash: 'sha256' }, key).toString('base64');

async function channel(mode, { token } = admin) {
  const key = randomBytes(32);
  const naming =
    mode === 'rsa'
      ? { key: wrap(key) }
      : { projectId: (await anonymous.create('/encryption/key', { key: wrap(key) })).projectId };
  const headers = mode === 'rsa' ? { 'x-encryption-key': naming.key } : { 'x-project-id': naming.projectId };
  const signed = (direction, v, data) => ({
    v,
    data,
    mac: hmac(hmac(key, 'mac'), `${direction}.${v}.${data}`).toString('base64'),
  });
  return {
    ...apiClient(() => server.url, token, headers),
    signed,
    seal(value, direction = 'request') {
      const iv = randomBytes(16);
      const cipher = createCipheriv('aes-256-cbc', hmac(key, 'cipher'), iv);
      const data = Buffer.concat([
        cipher.update(typeof value === 'string' ? value : JSON.stringify(value)),
        cipher.final(),
      ]);
      return { ...naming, ...signed(direction, iv.toString('base64'), data.toString('base64')) };
    },
    open({ body }) {
      expect(body).toEqual(signed('answer', body.v, body.data));
      const decipher = createDecipheriv('aes-256-cbc', hmac(key, 'cipher'), Buffer.from(body.v, 'base64'));
      return JSON.parse(Buffer.concat([decipher.update(body.data, 'base64'), decipher.final()]).toString());
    },
  };
}

const flipped = (base64) =>
  Buffer.from(Buffer.from(base64, 'base64').map((byte, at) => (at === 3 ? byte ^ 1 : byte))).toString('base64');

describe.each(['rsa', 'aes'])('%s', async (mode) => {
  const { get, post, seal, open, signed } = await channel(mode);

  test('JSON, a form with a file, a GET and a refusal all travel encrypted', async () => {
    const title = `Радость ${mode}`;
    expect(open(await post('/gallery', seal({ title }))).response.title).toBe(title);
    const { response } = open(await post('/emotion', form({ encrypted: seal({ title }), image: await picture() })));
    expect([response.title, (await fetch(response.image)).headers.get('content-type')]).toEqual([title, 'image/png']);
    expect(open(await get(`/emotion/${response.id}`)).response.title).toBe(title);
    expect(open(await post('/emotion', seal({})))).toMatchObject({ status: 400, errors: [{ param: 'title' }] });
  });

  test('an import takes its options from the encrypted part, and its report comes back encrypted', async () => {
    const file = new File([`Name\nImported ${mode}\n`], 'titles.csv');
    const send = async (options) => open(await post('/gallery/import', form({ encrypted: seal(options), file })));
    const stored = async () => open(await get(`/gallery?q=Imported ${mode}`)).response.count;
    const mapping = '["title"]';
    expect([(await send({ mapping, dryRun: 'true' })).response.created, await stored()]).toEqual([1, 0]);
    expect([(await send({ mapping })).response.created, await stored()]).toEqual([1, 1]);
    for (const option of ['mapping', 'dryRun'])
      expect(await send({ [option]: { toString: 1 } })).toMatchObject({ status: 400, errors: [{ param: option }] });
  });

  test('a body is held to the limits of a plain one', async () => {
    const deep = `{"title":"Deep","extra":${'['.repeat(100)}${']'.repeat(100)}}`;
    const wide = { title: 'Wide', ...Array(1300).fill(0) };
    expect(open(await post('/gallery', seal(deep))).message).toBe('TOO_DEEP');
    expect(open(await post('/gallery', form({ encrypted: seal(wide) }))).message).toBe('TOO_MANY_FIELDS');
  });

  const good = seal({ title: 'Tampered' });
  test.each([
    ['a changed ciphertext', { ...good, data: flipped(good.data) }],
    ['a changed IV', { ...good, v: flipped(good.v) }],
    ['a changed MAC', { ...good, mac: flipped(good.mac) }],
    ['no MAC', { ...good, mac: undefined }],
    ['a signed but broken block', signed('request', good.v, randomBytes(15).toString('base64'))],
    ['an answer sent back', seal({ title: 'Tampered' }, 'answer')],
    ['text that is no JSON', seal('title')],
    ['a prototype', seal('{"__proto__":{"title":"Tampered"}}')],
    ['a plain body', { title: 'Tampered' }],
    ['null', null],
    ['a plain form', form({ title: 'Tampered' })],
    ['a plain field beside the encrypted part', form({ encrypted: good, description: 'added' })],
  ])('%s gets the one error', async (_name, body) => {
    expect(open(await post('/emotion', body))).toEqual({
      status: 400,
      message: 'BAD_ENCRYPTION_KEY',
      errors: 'BAD_ENCRYPTION_KEY',
    });
  });
});

test.each([
  { 'x-project-id': 'unknown' },
  { 'x-encryption-key': flipped(wrap(randomBytes(32))) },
  { 'x-encryption-key': wrap(randomBytes(16)) },
  { 'x-encryption-key': '%%%' },
])('a bad key is refused in plain (%#)', async (headers) => {
  expect(refusal(await admin.request('GET', '/emotion', undefined, headers))).toBe('400 BAD_ENCRYPTION_KEY');
});

test('a project lasts a day', async () => {
  const { get } = await channel('aes');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 24 * 3600_000 + 1000 });
  expect(refusal(await get('/emotion').finally(() => vi.useRealTimers()))).toBe('400 BAD_ENCRYPTION_KEY');
});

test("a user's flag demands encryption of that account alone", async () => {
  const flagged = await server.signInAs('editor', { encryption: true });
  const { get, open } = await channel('aes', flagged);
  expect(refusal(await flagged.get('/emotion'))).toBe('400 ENCRYPTION_REQUIRED');
  expect([open(await get('/emotion')).status, (await admin.get('/emotion')).status]).toEqual([200, 200]);
});

test('with ENCRYPTION set, only the calls that must be plain are, and keys outlast a restart', async () => {
  const { get, open } = await channel('aes');
  await server.restart({ ENCRYPTION: 'aes' });
  const { image } = open(await get('/emotion?q=rsa')).response.rows[0];
  const refused = [
    admin.get('/emotion'),
    admin.post('/emotion', form({ title: 'Plain' })),
    anonymous.post('/login', {}),
  ];
  expect((await Promise.all(refused)).map(refusal)).toEqual(Array(3).fill('400 ENCRYPTION_REQUIRED'));
  for (const path of ['/check-server', '/encryption/key', '/sso/keys', '/openapi.json'])
    expect((await anonymous.get(path)).status).toBe(200);
  expect((await fetch(image)).status).toBe(200);
  expect(refusal(await anonymous.post('/sso/exchange', { access_code: 'x', redirect_uri: 'x' }))).toBe(
    '401 INVALID_ACCESS_CODE',
  );
});
