import { expect, onTestFinished, test } from 'vitest';
import { form } from '../support/api';
import { picture } from '../support/media';
import { startServer } from '../support/server';
import { describedWith, fixtureEntities } from '../support/workshop';

const changedEntity = fixtureEntities['breathingExercise.yaml']
  .replace('[title, emotionId]', '[name, emotionId]')
  .replace('  title: { type', '  name: { x-renamed-from: title, type')
  .replace('minutes: { type: integer', 'minutes: { type: number')
  .replace('[beginner, advanced] }', '[novice, advanced], x-options: { novice: { x-renamed-from: beginner } } }')
  .replace('published: { type: boolean, default: false }', 'published: { type: integer }')
  .concat('  teacher: { type: string, default: Ирина }\n');

const first = describedWith();
const second = describedWith({ ...fixtureEntities, 'breathingExercise.yaml': changedEntity }, { earlier: first });

test('an entity file gives a table, an API and a module, and its rows outlive added, renamed and retyped fields', async () => {
  const server = await startServer({}, { described: first });
  onTestFinished(() => server.stop());
  const { admin } = server;
  const { id: emotionId } = await admin.create('/emotion', { title: 'Calm' });
  const values = {
    title: 'Квадрат',
    description: 'Four by four',
    emotionId,
    minutes: 4,
    level: 'beginner',
    availableFrom: '2030-03-01',
  };
  const { image, imageInfo, ...created } = await admin.create(
    '/breathing-exercise',
    form({ ...values, image: await picture() }),
  );
  expect(created).toMatchObject({ ...values, published: false });
  expect(
    (await admin.post('/breathing-exercise', { ...values, title: 'Long', minutes: 61 })).body.errors,
  ).toMatchObject([{ param: 'minutes' }]);
  expect((await admin.get('/permissions')).response.permissions.breathingExercise).toEqual([
    'create',
    'read',
    'update',
    'delete',
    'export',
  ]);
  const deleted = await admin.create('/breathing-exercise', { ...values, title: 'Deleted', published: true });
  await admin.delete(`/breathing-exercise/${deleted.id}`);

  await server.restart({}, second);
  const read = (await admin.get(`/breathing-exercise/${created.id}`)).response;
  expect(read).toMatchObject({
    ...created,
    name: 'Квадрат',
    teacher: 'Ирина',
    level: 'novice',
    published: 0,
    imageInfo: { sha256: imageInfo.sha256 },
  });
  expect((await fetch(read.image)).status).toBe(200);
  for (const query of ['q=ирина', 'q=КВАД', 'title=квадрат', 'sort=title', 'teacher=Ирина']) {
    expect((await admin.get(`/breathing-exercise?${encodeURI(query)}`)).response.count, query).toBe(1);
  }
  expect((await admin.post('/breathing-exercise', { title: 'КВАДРАТ', emotionId })).status).toBe(409);
  expect((await admin.put(`/breathing-exercise/${created.id}`, { title: 'By the old name' })).response.name).toBe(
    'By the old name',
  );
  expect((await admin.put(`/breathing-exercise/${created.id}`, { minutes: 4.5 })).response.minutes).toBe(4.5);

  await admin.post(`/trash/breathingExercise/${deleted.id}/restore`);
  expect((await admin.get(`/breathing-exercise/${deleted.id}`)).response).toMatchObject({
    name: 'Deleted',
    minutes: 4,
    level: 'novice',
    published: 1,
    teacher: 'Ирина',
  });
  const { entries } = (await admin.get(`/history/breathingExercise/${deleted.id}`)).response;
  expect(entries.at(-1).changes).toEqual(
    expect.arrayContaining([
      { field: 'published' },
      { field: 'name', before: { name: null }, after: { name: 'Deleted' } },
    ]),
  );

  await expect(server.restart({}, first)).rejects.toThrow(/database is newer than this program/);
});
