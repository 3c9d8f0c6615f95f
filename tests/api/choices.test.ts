import { expect, test } from 'vitest';
import { form } from '../support/api';
import { serverForFile } from '../support/server';
import { describedWith } from '../support/workshop';

const described = describedWith({
  'room.yaml': `
type: object
x-resource: { path: /api/v1/room }
properties:
  name: { type: string }
  wing: { type: string }
  isOpen: { type: boolean, default: true }
`,
  'visit.yaml': `
type: object
x-resource: { path: /api/v1/visit }
properties:
  title: { type: string }
  roomId: { type: integer, x-reference: room, x-where: { isOpen: true, wing: [East, West] } }
  spareIds: { type: array, items: { type: integer, x-reference: room }, x-where: { isOpen: true } }
  status:
    type: string
    enum: [booked, done, cancelled]
    x-transitions: { booked: [done, cancelled], cancelled: [booked] }
`,
});
const { admin } = await serverForFile({}, { described });

const outcome = ({ status, body }) => (status === 200 ? 200 : `${status} ${body.message} ${body.errors[0].param}`);
const imported = (text) => admin.post('/visit/import', form({ file: new File([text], 'visits.csv') }));
const room = async (name, values) => (await admin.create('/room', { name, wing: 'east', ...values })).id;

test('a reference takes only the rows that it offers, and keeps one that it has', async () => {
  const open = await room('Open');
  const closed = await room('Closed', { isOpen: false });
  const north = await room('North', { wing: 'North' });
  for (const roomId of [closed, north])
    expect(outcome(await admin.post('/visit', { roomId }))).toBe('400 REFERENCE_NOT_OFFERED roomId');
  expect(outcome(await admin.post('/visit', { roomId: 999 }))).toBe('400 REFERENCE_NOT_FOUND roomId');
  expect(outcome(await admin.post('/visit', { spareIds: [open, closed] }))).toBe('400 REFERENCE_NOT_OFFERED spareIds');

  const { id } = await admin.create('/visit', { roomId: open, spareIds: [open] });
  await admin.put(`/room/${open}`, { isOpen: false });
  const kept = { title: 'Later', roomId: open, spareIds: [north, open] };
  expect((await admin.put(`/visit/${id}`, kept)).response).toMatchObject(kept);
  await admin.delete(`/visit/${id}`);
  await admin.post(`/trash/visit/${id}/restore`);
  expect((await admin.get(`/visit/${id}`)).response).toMatchObject(kept);
});

test('an import means the namesake that is offered, and refuses a row that is not', async () => {
  await room('Blue', { isOpen: false });
  const blue = await room('Blue');
  await room('Red', { isOpen: false });
  expect((await imported('title,room\nIn blue,Blue\n')).status).toBe(200);
  expect((await admin.get('/visit?title=In blue')).response.rows).toMatchObject([{ roomId: blue }]);
  expect(JSON.stringify((await imported('title,room\nIn red,Red\n')).body)).toContain('REFERENCE_NOT_OFFERED');
  expect((await admin.get('/visit?title=In red')).response.count).toBe(0);
});

test.each([
  ['booked', 'done', 200],
  ['cancelled', 'booked', 200],
  ['done', 'done', 200],
  [null, 'done', 200],
  ['done', 'booked', '400 TRANSITION_NOT_ALLOWED status'],
  ['cancelled', 'done', '400 TRANSITION_NOT_ALLOWED status'],
  ['done', null, '400 CANNOT_BE_CLEARED status'],
])('changing %s to %s gives %s', async (from, to, expected) => {
  const { id } = await admin.create('/visit', { status: from });
  expect(outcome(await admin.put(`/visit/${id}`, { status: to }))).toBe(expected);
  expect((await admin.get(`/visit/${id}`)).response.status).toBe(expected === 200 ? to : from);
});

test('an import keeps to the transitions', async () => {
  const { id, updatedAt } = await admin.create('/visit', { status: 'done' });
  expect(JSON.stringify((await imported(`id,status,updatedAt\n${id},booked,${updatedAt}\n`)).body)).toContain(
    'TRANSITION_NOT_ALLOWED',
  );
  expect((await admin.get(`/visit/${id}`)).response.status).toBe('done');
});

test('of changes that exclude each other and come at once, one is made', async () => {
  const { id } = await admin.create('/visit', { status: 'booked' });
  const asked = ['done', 'cancelled', 'done', 'cancelled', 'done', 'cancelled'];
  const answers = await Promise.all(asked.map((status) => admin.put(`/visit/${id}`, { status })));
  const { status } = (await admin.get(`/visit/${id}`)).response;
  expect(answers.map((answer) => answer.status)).toEqual(asked.map((each) => (each === status ? 200 : 400)));
});
