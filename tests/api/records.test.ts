import { describe, expect, test } from 'vitest';
import { form } from '../support/api';
import { serverForFile } from '../support/server';

const server = await serverForFile();
const { admin } = server;

describe('one record', () => {
  test('is created, read, changed and deleted in the wire format', async () => {
    const created = await admin.post('/emotion', { title: 'Joy', description: 'a\r\nb' });
    expect(created.body).toMatchObject({ status: 200, message: 'CREATED' });
    const creator = { id: admin.user.id, firstName: 'Haven', lastName: 'Administrator' };
    expect(created.response).toMatchObject({ title: 'Joy', description: 'a\nb', image: null, creator });
    const { id } = created.response;
    expect((await admin.get(`/emotion/${id}`)).response).toEqual(created.response);

    const renamed = (await admin.put(`/emotion/${id}`, form({ title: 'Delight' }))).response;
    expect(renamed).toMatchObject({ title: 'Delight', description: 'a\nb', createdAt: created.response.createdAt });
    expect(renamed.updatedAt > created.response.updatedAt).toBe(true);
    expect((await admin.put(`/emotion/${id}`, form({ description: '' }))).response.description).toBeNull();

    expect((await admin.delete(`/emotion/${id}`)).status).toBe(200);
    expect((await admin.get(`/emotion/${id}`)).body).toEqual({
      status: 404,
      message: 'ENTITY_DOES_NOT_EXIST',
      errors: 'ENTITY_DOES_NOT_EXIST',
    });
    expect((await admin.create('/emotion', { title: 'After' })).id).toBeGreaterThan(id);
  });

  test('is refused with every failing field named', async () => {
    const { status, body } = await admin.post('/second-emotion', { title: 'я'.repeat(41), description: 'a\0' });
    expect(status).toBe(400);
    expect(body.errors).toEqual([
      { msg: 'TOO_LONG', param: 'title', args: { max: 40 } },
      { msg: 'REQUIRED', param: 'emotionId' },
      { msg: 'CONTROL_CHARACTERS', param: 'description' },
    ]);
  });

  test('counts characters, not bytes or code units', async () => {
    expect((await admin.post('/emotion', { title: '😊'.repeat(40) })).status).toBe(200);
  });

  test('is unique in any case, within its parent, and under a race', async () => {
    const racing = await Promise.all(['Ёлка', 'ёлка', 'ЁЛКА '].map((title) => admin.post('/emotion', { title })));
    expect(racing.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(racing.find(({ status }) => status === 409).body.errors).toEqual([
      { msg: 'ALREADY_EXISTS', param: 'title' },
    ]);
    const [a, b] = [await admin.create('/emotion', { title: 'A' }), await admin.create('/emotion', { title: 'B' })];
    const statuses = [];
    for (const { id } of [a, b, a])
      statuses.push((await admin.post('/second-emotion', { title: 'Same', emotionId: id })).status);
    expect(statuses).toEqual([200, 200, 409]);
  });

  test('takes one of several edits that read the same version', async () => {
    const { id, updatedAt } = await admin.create('/perception', { title: 'Safe' });
    const edits = await Promise.all(
      ['One', 'Two', 'Three'].map((title) => admin.put(`/perception/${id}`, { title, updatedAt })),
    );
    expect(edits.map(({ body }) => body.message).sort()).toEqual(['CHANGED_MEANWHILE', 'CHANGED_MEANWHILE', 'UPDATED']);
  });

  test('can be sent back whole, and cannot be given what is read-only', async () => {
    const record = await admin.create('/perception', {
      title: 'Whole',
      id: 9999,
      creatorId: 77,
      createdAt: '2001-01-01T00:00:00Z',
    });
    expect(record).not.toMatchObject({ id: 9999 });
    expect(record.creator.id).toBe(admin.user.id);
    expect((await admin.put(`/perception/${record.id}`, record)).response).toEqual(record);
  });

  test('that others point at is not deleted, and the answer says what uses it', async () => {
    const emotion = await admin.create('/emotion', { title: 'Parent' });
    const feeling = await admin.create('/second-emotion', { title: 'Child', emotionId: emotion.id });
    expect(feeling.emotion).toEqual({ id: emotion.id, title: 'Parent' });
    const { status, body } = await admin.delete(`/emotion/${emotion.id}`);
    expect([status, body.errors]).toEqual([
      409,
      [{ msg: 'IN_USE', args: { entity: 'secondEmotion', usedBy: 'Feelings', count: 1 } }],
    ]);
    expect((await admin.get(`/emotion/${emotion.id}`)).status).toBe(200);
    const orphan = await admin.post('/second-emotion', { title: 'Orphan', emotionId: 987654 });
    expect([orphan.status, orphan.body.errors]).toEqual([400, [{ msg: 'REFERENCE_NOT_FOUND', param: 'emotionId' }]]);
  });
});

test('each change is stored with its event, and a refused one with none', async () => {
  const { id } = await admin.create('/whatINeed', { title: 'Rest' });
  await admin.put(`/whatINeed/${id}`, { title: 'Sleep' });
  await admin.post('/whatINeed', { title: 'Sleep' });
  await admin.delete(`/whatINeed/${id}`);
  const { events } = (await admin.get('/event-viewer?performedOn=whatINeed&sort=id')).response;
  expect(events.map(({ description }) => description)).toEqual([
    'Created Need Rest',
    'Updated Need Sleep',
    'Deleted Need Sleep',
  ]);
  expect(events[1]).toMatchObject({
    user: 'Haven Administrator',
    objectId: id,
    changes: { title: { before: 'Rest', after: 'Sleep' } },
  });
});

test('rows and logins survive a restart', async () => {
  const record = await admin.create('/whatICanDo', { title: 'Breathe' });
  await server.restart();
  expect((await admin.get(`/whatICanDo/${record.id}`)).response).toEqual(record);
});
