import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { config } from '../../src/engine/web/data/config';
import { createDataProvider } from '../../src/engine/web/data/data-provider';
import { errorTexts } from '../../src/engine/web/data/errors';
import { fetchCount } from '../../src/engine/web/data/lists';
import { loadRights, rights } from '../../src/engine/web/data/rights';
import { session, startSession } from '../../src/engine/web/data/session';
import { entityNamed } from '../support/project';
import '../support/started-console';

const ADMIN_HOST = 'http://admin.test';
const backend = setupServer();
const requests = [];

function memoryStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

const signInAs = (id, roleName) =>
  startSession({ token: 'the-token', user: { id: 1, email: 'anna@example.org', role: { id, roleName } } });

beforeAll(() => {
  vi.stubGlobal('localStorage', memoryStorage());
  vi.stubGlobal('sessionStorage', memoryStorage());
  Object.assign(config, { adminEndpoint: ADMIN_HOST, clientEndpoint: 'http://client.test/' });
  backend.listen({ onUnhandledRequest: 'error' });
});
afterAll(() => backend.close());
beforeEach(() => {
  requests.length = 0;
  signInAs(2, 'admin');
});

/** Another backend, which answers every call with `body`, or with what `body` returns for the URL. */
function answering(body, init?) {
  backend.resetHandlers(
    http.all('*', ({ request }) => {
      requests.push(request.clone());
      return typeof body === 'function' ? body(new URL(request.url)) : HttpResponse.json(body, init);
    }),
  );
}

const emotion = entityNamed('emotion');
const declaring = (changes) => createDataProvider(() => ({ ...emotion, ...changes }));
const provider = declaring({});
const page = (number, perPage, rest = {}) => ({
  pagination: { page: number, perPage },
  sort: { field: 'id', order: 'ASC' },
  ...rest,
});
const JOY = { id: 7, title: 'Joy' };
const ENVELOPES = [
  ['bare', (payload) => payload],
  ['under response', (response) => ({ status: 200, response })],
  ['under data', (data) => ({ status: 1, data })],
  ['under both', (response) => ({ status: 200, data: { status: 200, message: 'OK', response } })],
];

describe.each(ENVELOPES)('a payload that is %s', (_name, wrap) => {
  test('is read as a list', async () => {
    answering(wrap({ rows: [JOY], count: '31' }));
    expect(await provider.getList('', page(2, 1, { filter: { q: 'a&b', emotionId: '' } }))).toEqual({
      data: [JOY],
      total: 31,
    });
    expect(requests[0].url).toBe(`${ADMIN_HOST}/api/v1/emotion?q=a%26b&page=2&size=1&sort=id&order=ASC`);
    expect(requests[0].headers.get('authorization')).toBe('Bearer the-token');
  });

  test.each([[JOY], [[JOY]], [{ ...JOY, status: 0, data: 'its own' }]])('is read as the record %j', async (record) => {
    answering(wrap(record));
    expect((await provider.getOne('', { id: 7 })).data).toEqual([record].flat()[0]);
  });
});

test.each([
  [1, '3'],
  [0, '2'],
])('a page/size list counts its pages from %i', async (firstPage, sent) => {
  answering({ status: 200, data: { events: [JOY], totalItems: 90 } });
  const events = declaring({ list: { dialect: 'pages', key: 'events', firstPage } });
  expect(await events.getList('', page(3, 10))).toEqual({ data: [JOY], total: 90 });
  expect(new URL(requests[0].url).searchParams.get('page')).toBe(sent);
});

test('a list that ignores its query is searched, filtered, sorted and paged here', async () => {
  const rows = ['ёлка', 'Apple', 'Ёж', 'banana', 'Клён'].map((title, index) => ({
    id: index + 1,
    title,
    createdAt: `2030-01-0${index + 1}T00:00:00Z`,
  }));
  answering({ response: { rows, count: 5 } });
  const titles = async (params) =>
    provider.getList('', params).then(({ data, total }) => [data.map(({ title }) => title), total]);
  expect(await titles(page(2, 2))).toEqual([['Ёж', 'banana'], 5]);
  expect(await titles(page(1, 3, { sort: { field: 'title', order: 'ASC' } }))).toEqual([['Apple', 'banana', 'Ёж'], 5]);
  expect(await titles(page(1, 2, { filter: { q: 'Ё' } }))).toEqual([['ёлка', 'Ёж'], 3]);
  expect(await titles(page(1, 9, { filter: { createdAt_gte: '2030-01-04T00:00:00.000Z' } }))).toEqual([
    ['banana', 'Клён'],
    2,
  ]);
  expect((await provider.getMany('', { ids: [4, 2] })).data.map(({ id }) => id).sort()).toEqual([2, 4]);
});

test('only a backend that names them is asked for a page of no rows, or for a part of a text', async () => {
  async function asked(headers?) {
    answering({ rows: [JOY], count: 9 }, { headers });
    await provider.getList('', page(1, 1));
    expect(await fetchCount(emotion, { title_contains: 'Jo' })).toBe(9);
    return new URL(requests.at(-1).url).search.split('&sort')[0];
  }
  expect(await asked()).toBe('?title=Jo&page=1&size=1');
  answering({ rows: [JOY, { id: 8, title: 'Fear' }], count: 2 });
  expect((await provider.getList('', page(1, 5, { filter: { title_contains: 'Jo' } }))).data).toEqual([JOY]);

  config.adminEndpoint = 'http://newer.test';
  onTestFinished(() => void (config.adminEndpoint = ADMIN_HOST));
  expect(await asked({ 'accept-list-options': 'count, contains' })).toBe('?title_contains=Jo&page=1&size=0');
});

test('filters that a backend has not named are applied here, to all of its pages', async () => {
  const rows = Array.from({ length: 700 }, (_, index) => ({ id: index + 1, title: `Row ${index + 1}` }));
  rows[650].description = 'Filled';
  const paging = (count) =>
    answering(({ searchParams }) => {
      const [size, number] = ['size', 'page'].map((name) => Number(searchParams.get(name)));
      return HttpResponse.json({ rows: rows.slice((number - 1) * size, number * size), count });
    });
  const asked = page(1, 25, { filter: { description_empty: false, title: 'row 2', match: 'any' } });
  paging(rows.length);
  expect((await provider.getList('', asked)).data.map(({ id }) => id)).toEqual([2, 651]);
  expect(requests.map(({ url }) => url).join()).not.toMatch(/match|title|_empty/);
  paging(50_000);
  await expect(provider.getList('', asked)).rejects.toThrow('TOO_MANY_TO_FILTER');
});

test("ra-data-simple-rest's dialect is spoken where it is declared", async () => {
  answering([JOY], { headers: { 'content-range': 'emotion 10-10/11' } });
  const simple = declaring({ list: { dialect: 'simple-rest' } });
  expect(await simple.getList('', page(2, 10, { filter: { q: 'j' } }))).toEqual({ data: [JOY], total: 11 });
  expect(Object.fromEntries(new URL(requests[0].url).searchParams)).toEqual({
    filter: '{"q":"j"}',
    range: '[10,19]',
    sort: '["id","ASC"]',
  });
});

test('a parent with a path of its own travels in it', async () => {
  answering({ rows: [], count: 0 });
  const nested = declaring({ nested: [{ field: 'clientId', path: '/api/v1/ips/client/{clientId}' }] });
  await nested.getManyReference('', { target: 'clientId', id: 4, ...page(1, 5) });
  expect(requests[0].url).toBe(`${ADMIN_HOST}/api/v1/ips/client/4?page=1&size=5&sort=id&order=ASC`);
});

test.each([
  [{ path: '/x/{id}', id: 'path' }, '/x/7', { title: 'New' }],
  [{ path: '/x', id: 'query' }, '/x?id=7', { title: 'New' }],
  [{ path: '/x', id: 'body' }, '/x', { title: 'New', id: 7 }],
])('the id travels as %j says', async (declared, address, body) => {
  answering({ status: 200, message: 'Updated' });
  const { data } = await declaring({ multipart: false, calls: { update: { method: 'PUT', ...declared } } }).update('', {
    id: 7,
    data: { title: 'New' },
    previousData: JOY,
  });
  expect([requests[0].method, requests[0].url, await requests[0].json(), data]).toEqual([
    'PUT',
    ADMIN_HOST + address,
    body,
    { id: 7, title: 'New' },
  ]);
});

test('multipart carries a file whole, and null as an empty part', async () => {
  answering({ response: JOY });
  await provider.create('', {
    data: { title: 'Радость', description: null, image: new File([new Uint8Array([0, 255, 13, 10])], 'a.jpg') },
  });
  const sent = await requests[0].formData();
  expect([
    sent.get('title'),
    sent.get('description'),
    [...new Uint8Array(await sent.get('image').arrayBuffer())],
  ]).toEqual(['Радость', '', [0, 255, 13, 10]]);
});

test('without a call by id, a record is found through the list', async () => {
  answering((url) =>
    url.pathname.endsWith('/7') ? new HttpResponse('Cannot GET', { status: 404 }) : HttpResponse.json([{ id: 1 }, JOY]),
  );
  expect((await provider.getOne('', { id: 7 })).data).toEqual(JOY);
});

test.each([
  [409, { errors: 'ALREADY_EXISTS' }, 409, ['This already exists']],
  [
    400,
    { errors: [{ msg: 'REQUIRED', param: 'title' }, { msg: 'Their own words' }] },
    400,
    ['Title: This field is required', 'Their own words'],
  ],
  [200, { status: 409, message: 'EMAIL_ALREADY_REGISTERED' }, 409, ['The email address is already registered']],
  [200, { status: 0, errors: 'LINK_EXPIRED' }, 400, ['This link has expired']],
  [
    200,
    { status: 200, data: { status: 400, response: { errors: [{ msg: 'USER_BLOCKED' }] } } },
    400,
    ['This account is blocked. Please contact an administrator.'],
  ],
  [502, null, 502, ['Internal server error']],
])('HTTP %i with %j is a failure', async (httpStatus, body, status, texts) => {
  answering(body, { status: httpStatus });
  const error = await provider.delete('', { id: 7 }).catch((thrown) => thrown);
  expect([error.status, errorTexts(error)]).toEqual([status, texts]);
});

test.each([
  [() => HttpResponse.error(), 'NETWORK'],
  [() => HttpResponse.html('<p>Sign in to this network</p>'), 'UNREADABLE_ANSWER'],
])('no usable answer is a failure too (%#)', async (answer, message) => {
  answering(answer);
  await expect(provider.getList('', page(1, 5))).rejects.toThrow(message);
});

test.each([401, 200])('a 401 signs out, with the HTTP status %i', async (status) => {
  answering({ status: 401, errors: 'INVALID_TOKEN' }, { status });
  await expect(provider.getOne('', { id: 7 })).rejects.toMatchObject({ status: 401 });
  expect([session.get(), localStorage.getItem('authToken'), localStorage.getItem('cred')]).toEqual([
    undefined,
    null,
    null,
  ]);
});

test('without a permissions call, an administrator has every module, and a client its cut at its own endpoint', async () => {
  answering(null, { status: 404 });
  await loadRights();
  expect(rights.get().permissions.perception).toContain('delete');
  signInAs(1, 'client');
  await loadRights();
  expect([rights.get().permissions.emotions, rights.get().permissions.perception ?? []]).toEqual([['read'], []]);
  expect(requests.at(-1).url).toBe('http://client.test/api/v1/permissions');
});
