import { catalog } from '../../../../tests/support/project';
import { expect, test } from 'vitest';
import { serverForFile } from '../../../../tests/support/server';
import { MAX_VIEWS } from '../../../engine/contract/preferences';

const { admin } = await serverForFile();
const change = (list, body) => admin.post(`/preferences/${list}/changes`, body);

test("on every list, two browsers' changes both stay", async () => {
  for (const { name, columns } of Object.values(catalog.entities)) {
    const [first, second] = ['First', 'Second'].map((view) => ({ name: view, query: 'sort=id' }));
    await Promise.all([
      change(name, { saveView: first, column: { name: columns[1], shown: false } }),
      change(name, { saveView: second, column: { name: 'updatedAt', shown: true, before: columns[2] } }),
    ]);
    const stored = (await admin.get('/preferences')).response[name];
    expect(stored.views, name).toEqual(expect.arrayContaining([first, second]));
    expect(stored.columns, name).toEqual([columns[0], 'updatedAt', ...columns.slice(2)]);
    expect((await change(name, { deleteView: 'First' })).response.views).toEqual([second]);
  }
});

test('one view too many is refused, and one of the same name is replaced', async () => {
  const views = Array.from({ length: MAX_VIEWS }, (_, index) => ({ name: `View ${index}`, query: '' }));
  await admin.put('/preferences/emotion', { views });
  expect((await change('emotion', { saveView: { name: 'More', query: '' } })).body.message).toBe('TOO_MANY_VIEWS');
  const saveView = { name: 'View 0', query: 'sort=title' };
  expect((await change('emotion', { saveView })).response.views).toEqual([...views.slice(1), saveView]);
});
