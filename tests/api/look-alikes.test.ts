/** Release 0.1.0 told apart names that look the same, so a database may hold both. */
import { expect, onTestFinished, test } from 'vitest';
import { migrations } from '../../src/generated/migrations';
import { insertAll } from '../../src/engine/server/store/database';
import { migrate } from '../../src/engine/server/store/migrate';
import { openStore } from '../../src/engine/server/store/open';
import { freshEnvironment } from '../support/environment';
import { startServer } from '../support/server';

test('rows that come to collide stay as they are, are found, and can be edited', async () => {
  const titles = ['Hélène’s step 10', "Hélène's\u00a0step 10", 'Hélène’s step 9'];
  const environment = await freshEnvironment();
  const store = openStore(environment, console.error);
  await migrate(store, migrations.slice(0, 2));
  const now = new Date().toISOString();
  const asReleased = (title) => ({
    title,
    title__key: title.toLowerCase(),
    __search: title.toLowerCase(),
    createdAt: now,
    updatedAt: now,
  });
  const ids = await store.transaction((db) => insertAll(db, 'emotion', titles.map(asReleased)));
  await store.close();

  const server = await startServer(environment);
  onTestFinished(() => server.stop());
  const { admin } = server;
  const found = async (query) =>
    (await admin.get(`/emotion?${new URLSearchParams(query)}`)).response.rows.map(({ title }) => title);
  expect(await found({ q: 'step helene', sort: 'title' })).toEqual([titles[2], titles[0], titles[1]]);
  expect(await found({ title: titles[0] })).toHaveLength(2);

  const statusOf = async (index, values) => (await admin.put(`/emotion/${ids[index]}`, values)).status;
  for (const index of [0, 1]) expect(await statusOf(index, { title: titles[index], description: 'Edited' })).toBe(200);
  expect(await statusOf(2, { title: titles[0] })).toBe(409);
  expect((await admin.post('/emotion', { title: titles[1] })).status).toBe(409);
  expect(await statusOf(1, { title: 'Another' })).toBe(200);
  expect(await statusOf(1, { title: titles[1] })).toBe(409);
});
