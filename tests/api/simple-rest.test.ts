import simpleRestProvider from 'ra-data-simple-rest';
import { expect, test } from 'vitest';
import { serverForFile } from '../support/server';
import { describedWith } from '../support/workshop';

const NOTE = `
type: object
required: [title]
x-resource: { path: /api/v1/notes, list: { dialect: simple-rest } }
properties:
  title: { type: string }
  status: { type: integer }
  parentId: { type: integer, x-reference: note, x-on-delete: clear }
`;

const server = await serverForFile({}, { described: describedWith({ 'note.yaml': NOTE }) });

async function httpClient(url, { method, body }) {
  const headers = {
    authorization: `Bearer ${server.admin.token}`,
    'content-type': body ? 'application/json' : 'text/plain',
  };
  const answer = await fetch(url, { method, body, headers });
  if (!answer.ok) throw new Error(`${answer.status} ${await answer.text()}`);
  return { status: answer.status, headers: answer.headers, json: await answer.json() };
}

test("react-admin's own simple-rest provider makes all nine of its calls", async () => {
  const provider = simpleRestProvider(`${server.url}/api/v1`, httpClient);
  const { data: parent } = await provider.create('notes', { data: { title: 'Parent', status: 404 } });
  const ids = [];
  for (const title of ['b', 'a', 'c'])
    ids.push((await provider.create('notes', { data: { title, parentId: parent.id } })).data.id);
  const page = { pagination: { page: 1, perPage: 2 }, sort: { field: 'title', order: 'ASC' }, filter: {} };
  const titles = ({ data, total }) => [data.map(({ title }) => title), total];

  expect((await provider.getOne('notes', { id: parent.id })).data).toEqual(parent);
  expect(titles(await provider.getList('notes', { ...page, filter: { q: 'parent', status: 404 } }))).toEqual([
    ['Parent'],
    1,
  ]);
  expect(titles(await provider.getManyReference('notes', { ...page, target: 'parentId', id: parent.id }))).toEqual([
    ['a', 'b'],
    3,
  ]);
  expect((await provider.getMany('notes', { ids: ids.slice(1) })).data.map(({ id }) => id).sort()).toEqual(
    ids.slice(1),
  );
  expect((await provider.update('notes', { id: parent.id, data: { ...parent, title: 'New' } })).data.title).toBe('New');
  expect((await provider.updateMany('notes', { ids, data: { status: 1 } })).data).toEqual(ids);
  expect((await provider.getList('notes', { ...page, filter: { status: 1 } })).total).toBe(3);
  expect((await provider.delete('notes', { id: parent.id })).data.id).toBe(parent.id);
  expect((await provider.deleteMany('notes', { ids })).data).toEqual(ids);
  expect(titles(await provider.getList('notes', page))).toEqual([[], 0]);
});
