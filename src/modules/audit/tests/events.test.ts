import { describe, expect, onTestFinished, test } from 'vitest';
import { appendEvents } from '../../../engine/server/core/events';
import { ALLOWANCE } from '../server/events/refusals';
import { apiClient } from '../../../../tests/support/api';
import { serverForFile, startServer } from '../../../../tests/support/server';

const server = await serverForFile({ TRUST_PROXY: 'on' });
const { admin } = server;
const auditor = await server.signInAs('auditor');

const eventsOf = async (query) => (await auditor.get(`/event-viewer?size=1000&${query}`)).body.data.events;

describe('an event', () => {
  test('tells an auditor who changed what, when, and from what', async () => {
    const editor = await server.signInAs('editor', { firstName: 'Пётр', lastName: 'Орлов' });
    const { id } = await editor.create('/emotion', { title: 'Joy' });
    await editor.put(`/emotion/${id}`, { title: 'Delight' });
    const [event] = await eventsOf(`performedOn=emotion&objectId=${id}&action=update&user=пётр орлов`);
    expect(event).toMatchObject({
      user: 'Пётр Орлов',
      category: 'content',
      description: 'Updated Emotion Delight',
      ipaddress: '127.0.0.1',
      changes: { title: { before: 'Joy', after: 'Delight' } },
    });
    expect(Object.keys(event)).not.toContain('salt');
    const choices = async (query) => (await auditor.get(`/event-viewer/choices?${query}`)).response;
    expect(await choices('field=user&q=ОРЛ')).toEqual(['Пётр Орлов']);
    expect(await choices('field=user&q=%25')).toEqual([]);
    expect(await choices('field=action')).toEqual(['create', 'login', 'update']);
    expect(await choices('field=performedOn')).toContain('permissionProfile');
  });

  test('cannot be written, changed or deleted, even by an administrator', async () => {
    for (const [method, path] of [
      ['POST', ''],
      ['PUT', '/1'],
      ['PATCH', '/1'],
      ['DELETE', '/1'],
      ['POST', '/import'],
    ])
      expect((await admin.request(method, `/event-viewer${path}`, {})).status).toBe(404);
  });
});

describe('a refusal', () => {
  test('is recorded with who, what and why, and does not wait for a write that is under way', async () => {
    const editor = await server.signInAs('editor');
    let release;
    const longWrite = server.asSystem(() => new Promise((resolve) => (release = resolve)));
    expect((await editor.delete(`/user/${admin.user.id}`)).status).toBe(403);
    expect((await server.anonymous.get('/user?q=secret')).status).toBe(401);
    release();
    await longWrite;
    await expect
      .poll(() => eventsOf('action=refusal&sort=id'), { timeout: 10_000 })
      .toMatchObject([
        {
          user: 'Sam editor',
          description: 'Refused DELETE /api/v1/user/:id: UNAUTHORIZED_ROLE',
          performedOn: 'user',
          objectId: admin.user.id,
        },
        { user: null, ipaddress: '127.0.0.1', description: 'Refused GET /api/v1/user: MISSING_AUTHORIZATION_HEADER' },
      ]);
  });

  test("of strangers is only counted beyond the allowance, which leaves an account's own untouched", async () => {
    await server.restart();
    const [{ id }] = await eventsOf('');
    for (let count = 0; count < 100; count += 1)
      await apiClient(server.url, 'forged', { 'x-forwarded-for': `192.0.2.${count % 50}` }).get('/emotion');
    await auditor.get('/user');
    await server.restart();
    const events = await eventsOf(`id_gte=${id + 1}`);
    expect(events).toHaveLength(ALLOWANCE + 2);
    expect(events.slice(0, 2)).toMatchObject([
      { description: `Further refusals: INVALID_TOKEN ×${100 - ALLOWANCE}` },
      { user: 'Sam auditor' },
    ]);
  });
});

test('the activity chart counts what the list finds, by the days of the viewer', async () => {
  const own = await startServer();
  onTestFinished(() => own.stop());
  await own.asSystem(async (work) => {
    for (const table of ['systemEvent', 'eventLink']) await work.db.deleteFrom(table).execute();
    const event = (action) => ({ action, category: 'content', description: `Did ${action}` });
    await appendEvents(work, [event('create')], '2020-02-20T12:00:00.000Z');
    await appendEvents(work, [event('create'), event('update')], '2020-03-01T12:00:00.000Z');
    await appendEvents(work, [event('update')], '2020-03-01T23:30:00.000Z');
    await appendEvents(work, [event('update')], '2020-04-01T00:00:00.000Z');
  });
  const busy = async (query) => {
    const { periods } = (await own.admin.get(`/event-viewer/activity?${query}`)).response;
    return periods.filter(({ count }) => count > 0).map(({ start, count }) => [start.slice(5, 13), count]);
  };
  const march = 'createdAt_gte=2020-03-01&createdAt_lte=2020-03-31';
  expect(await busy(march)).toEqual([['03-01T00', 3]]);
  expect(await busy(`${march}&utcOffset=180&action=update`)).toEqual([
    ['02-29T21', 1],
    ['03-01T21', 1],
  ]);
  expect(await busy('createdAt_gte=2020-03-01&createdAt_lte=2020-03-01&q=did create')).toEqual([['03-01T12', 1]]);
  expect(await busy('')).toEqual([]);
  expect(await busy('createdAt_gte=9999-01-01')).toEqual([]);
  expect((await own.admin.get('/event-viewer/activity?colour=red')).body.message).toBe('UNKNOWN_FILTER');
});
