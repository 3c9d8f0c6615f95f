/** The lists that are no entity's take the parameters that every list does. */
import { operations } from '../support/project';
import { expect, test } from 'vitest';
import { apiClient } from '../support/api';
import { proofOf } from '../support/factors';
import { outcome } from '../support/people';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;
const user = await server.signInAs('user', { firstName: 'Майя' });
const WORDS = ['Ёлка', 'ask 50%', 'Яма', 'Ель'];

const column = async (caller, address, name) => (await caller.get(address)).response.rows.map((row) => row[name]);

const pair = await admin.create('/chat', { memberIds: [user.user.id] });
const entry = await user.create('/journal-entries', { emotion: 'Joy' });
for (const word of WORDS) {
  await admin.create(`/chat/${pair.id}/messages`, { message: word });
  await admin.create('/comments', { journalEntryId: entry.id, comment: word });
  await admin.delete(`/gallery/${(await admin.create('/gallery', { title: word })).id}`);
}

test.each([
  [`/chat/${pair.id}/messages`, 'message', WORDS.toReversed()],
  [`/comments/${entry.id}`, 'comment', WORDS],
  ['/trash/gallery', 'title', WORDS.toReversed()],
])('%s is paged, sorted, searched and filtered', async (path, name, inOrder) => {
  const found = (query) => column(admin, `${path}?${query}`, name);
  const ids = await column(admin, `${path}?sort=id`, 'id');
  expect(await found('')).toEqual(inOrder);
  expect([await found('order=asc'), await found('order=DESC')]).toEqual([WORDS, WORDS.toReversed()]);
  expect(await found(`sort=${name}`)).toEqual(['ask 50%', 'Ель', 'Ёлка', 'Яма']);
  expect(await found(`sort=${name}&order=DESC&size=3&page=2`)).toEqual(['ask 50%']);
  expect([await found('q=КА+ЕЛ'), await found('q=%25'), await found(`${name}=яма`)]).toEqual([
    ['Ёлка'],
    ['ask 50%'],
    ['Яма'],
  ]);
  expect(await found(`id=${ids[0]}&id=${ids[2]}&sort=id`)).toEqual(['Ёлка', 'Яма']);
  expect(await found(`id_gte=${ids[1]}&id_lte=${ids[2]}&order=ASC`)).toEqual(['ask 50%', 'Яма']);
  for (const query of ['size=1', 'size=1&sort=id'])
    expect((await admin.get(`${path}?${query}`)).response).toMatchObject({ rows: { length: 1 }, count: 4 });
});

test('a chat is found by its title or a member', async () => {
  const other = await server.signInAs('therapist');
  const group = await admin.create('/chat', { memberIds: [other.user.id], title: 'Tuesday' });
  const found = (query) => column(admin, `/chat?${query}`, 'id');
  expect([await found('q=TUES'), await found('q=майя'), await found('isGroup=false')]).toEqual([
    [group.id],
    [pair.id],
    [pair.id],
  ]);
  expect(await found('sort=title&order=DESC')).toEqual([group.id, pair.id]);
});

test('a login is found by its browser', async () => {
  const headers = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0' };
  await apiClient(server.url, undefined, headers).create('/login', { email: user.email, ...proofOf(user) });
  expect(await column(user, '/login-sessions?q=firefox', 'osType')).toEqual(['Linux']);
  expect(await column(user, '/login-sessions?sort=createdAt&order=DESC', 'isCurrent')).toEqual([false, true]);
});

test('none of them passes over a parameter that it does not know', async () => {
  const ids = { chatMessages: pair.id, entryComments: entry.id };
  const lists = operations.filter((operation) => operation['x-list']);
  expect(lists.length).toBeGreaterThan(7);
  for (const { operationId, path } of lists) {
    const address = path.replace('/api/v1', '').replace('{id}', ids[operationId]).replace('{entity}', 'gallery');
    const answers = await Promise.all(
      ['', 'colour=red', 'sort=colour'].map((query) => admin.get(`${address}?${query}`)),
    );
    expect(answers.map(outcome), path).toEqual(['200', '400 UNKNOWN_FILTER', '400 UNKNOWN_SORT']);
  }
});
