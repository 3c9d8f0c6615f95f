/** Deletes, restores, erasures and bulk actions that are too large for one write. */
import { afterEach, describe, expect, test, vi } from 'vitest';
import { conflict } from '../../src/engine/server/core/failure';
import { startDeleting } from '../../src/engine/server/resource/long-delete';
import { restoreRecord } from '../../src/engine/server/resource/long-restore';
import { rulesFor } from '../../src/engine/server/resource/rules';
import { insertMany } from '../../src/engine/server/resource/typed';
import { taskResult } from '../../src/engine/server/tasks';
import { Interrupted, Steps } from '../../src/engine/server/tasks/steps';
import { project } from '../../src/generated/project';
import { partsOf } from '../../src/modules/wellbeing/contract/shared-link';
import { signIn } from '../support/api';
import { eventually } from '../support/installations';
import { outcome } from '../support/people';
import { serverForFile } from '../support/server';
import { describedWith } from '../support/workshop';

const entity = (name, properties, resource = '') => `type: object
x-resource: { path: /api/v1/${name}, route: /${name}, ${resource} }
properties: { title: { type: string, maxLength: 40 }, ${properties} }`;
const pointer = (target, onDelete) =>
  `${target}Id: { type: integer, x-reference: ${target}, x-on-delete: ${onDelete} }`;

let refusing = {};
const refuse = (when, { title }) => {
  if (refusing[when] && refusing[when] === title) throw conflict('KEPT');
};
const rules = [
  rulesFor('bead', {
    beforeDelete: ({ row }) => refuse('delete', row),
    beforeWrite: ({ values, previous }) => refuse('write', previous ?? values),
  }),
];
const files = {
  'rack.yaml': entity('rack', pointer('bead', 'restrict')),
  'tray.yaml': entity('tray', pointer('rack', 'cascade'), 'trash: false'),
  'bead.yaml': entity('bead', `${pointer('tray', 'cascade')}, size: { type: integer }`, 'trash: false'),
  'sticker.yaml': entity('sticker', pointer('rack', 'clear')),
  'clamp.yaml': entity('clamp', `${pointer('bead', 'restrict')}, ${pointer('rack', 'cascade')}`),
};
const described = describedWith(files);
const server = await serverForFile({}, { described: { ...described, features: [...project.features, { rules }] } });
const { admin } = server;

afterEach(() => {
  refusing = {};
  vi.restoreAllMocks();
});

const add = (name, count, values) =>
  server.asSystem((work) =>
    insertMany(
      work,
      name,
      Array.from({ length: count }, (_, index) => values(index)),
    ),
  );
const rowsOf = (table) => server.app.store.db.selectFrom(table).selectAll().orderBy('id').execute();
const countOf = async (path, caller = admin) => (await caller.get(path)).response.count;
const lastTask = async () => (await rowsOf('task')).at(-1);

/** Stops the tasks between two steps once `isDue`, until the function that `held` gives is called. */
function holdWhen(isDue) {
  const { breathe } = Steps.prototype;
  return new Promise((held) => {
    const spy = vi.spyOn(Steps.prototype, 'breathe').mockImplementation(async function () {
      if (await isDue()) {
        spy.mockRestore();
        await new Promise((release) => held(release));
      }
      return breathe.call(this);
    });
  });
}
const holdHalfWay = () => holdWhen(async () => (await lastTask()).done > 0);

let racks = 0;
async function fullRack() {
  const name = `r${++racks}`;
  const rack = await admin.create('/rack', { title: name });
  const trays = await add('tray', 3, (n) => ({ title: `${name} tray ${n}`, rackId: rack.id }));
  const beads = await add('bead', 300, (n) => ({ title: `${name} bead ${n}`, trayId: trays[n < 290 ? 0 : 1].id }));
  await add('sticker', 120, (n) => ({ title: `${name} sticker ${n}`, rackId: rack.id }));
  return { rack, beads, name };
}
const stored = async () =>
  Promise.all(
    ['rack', 'tray', 'bead', 'sticker'].map(async (table) =>
      (await rowsOf(table)).map(({ updatedAt: _changes, ...row }) => row),
    ),
  );
const restore = ({ id }) => admin.post(`/trash/rack/${id}/restore`);

describe('a large delete', () => {
  test('hides all at once, lets others write, and is undone whole by a restore that hides all until its end', async () => {
    const { rack, beads } = await fullRack();
    const before = await stored();
    const shown = () =>
      Promise.all([
        admin.get(`/rack/${rack.id}`).then(({ status }) => status),
        countOf('/tray'),
        countOf('/bead'),
        countOf('/trash/rack'),
      ]);

    let held = holdHalfWay();
    const deleting = admin.delete(`/rack/${rack.id}`);
    let release = await held;
    expect((await rowsOf('bead')).length).toBeGreaterThan(0);
    expect(await shown()).toEqual([404, 0, 0, 0]);
    expect((await admin.get('/tasks')).response).toMatchObject([{ kind: 'delete', entity: 'rack', total: 424 }]);
    expect(outcome(await admin.post('/emotion', { title: 'Meanwhile' }))).toBe('200');
    expect((await admin.post('/tray', { rackId: rack.id })).body.message).toBe('REFERENCE_NOT_FOUND');
    expect((await admin.delete(`/rack/${rack.id}`)).status).toBe(404);
    release();
    expect((await deleting).response).toEqual({ id: rack.id });
    expect(await rowsOf('bead')).toEqual([]);
    expect(await shown()).toEqual([404, 0, 0, 1]);
    const events = (await rowsOf('systemEvent')).filter((e) => e.action === 'delete' && e.performedOn === 'bead');
    expect(events.map(({ objectId }) => objectId).sort((a, b) => a - b)).toEqual(beads.map(({ id }) => id));

    held = holdHalfWay();
    const restoring = restore(rack);
    release = await held;
    expect(await shown()).toEqual([404, 0, 0, 0]);
    release();
    expect(outcome(await restoring)).toBe('200');
    expect(await shown()).toEqual([200, 3, 300, 0]);
    expect(await stored()).toEqual(before);
  });

  test('that a rule or a reference refuses, however far down, changes nothing', async () => {
    const { rack, beads, name } = await fullRack();
    const [before, events] = [await stored(), await rowsOf('eventLink')];
    refusing = { delete: `${name} bead 299` };
    expect(outcome(await admin.delete(`/rack/${rack.id}`))).toBe('409 KEPT');
    expect(await rowsOf('eventLink')).toEqual(events);
    refusing = {};
    await admin.create('/clamp', { beadId: beads[295].id });
    const { body } = await admin.delete(`/rack/${rack.id}`);
    expect(body.errors).toMatchObject([{ msg: 'IN_USE', args: { entity: 'clamp', count: 1 } }]);
    expect(await stored()).toEqual(before);
    expect((await admin.get(`/rack/${rack.id}`)).status).toBe(200);
  });

  test('is not held back by rows that go with it', async () => {
    const { rack, beads } = await fullRack();
    await admin.put(`/rack/${rack.id}`, { beadId: beads[5].id });
    await admin.create('/clamp', { beadId: beads[6].id, rackId: rack.id });
    expect(outcome(await admin.delete(`/rack/${rack.id}`))).toBe('200');
    expect((await rowsOf('bead')).filter(({ id }) => id >= beads[0].id)).toEqual([]);
    expect(outcome(await admin.delete(`/trash/rack/${rack.id}`))).toBe('200');
    expect(await rowsOf('trash')).toEqual([]);
  });

  test('goes back to the trash whole when a rule refuses its restore half way', async () => {
    const { rack, name } = await fullRack();
    const before = await stored();
    await admin.delete(`/rack/${rack.id}`);
    const [deleted, inTrash] = [await stored(), (await admin.get('/trash/rack')).response];
    refusing = { write: `${name} bead 280` };
    expect(outcome(await restore(rack))).toBe('409 KEPT');
    expect(await stored()).toEqual(deleted);
    expect((await admin.get('/trash/rack')).response).toEqual(inTrash);
    refusing = {};
    expect(outcome(await restore(rack))).toBe('200');
    expect(await stored()).toEqual(before);
  });

  test('is no task while it is small', async () => {
    const rack = await admin.create('/rack', { title: 'Small' });
    await add('tray', 150, () => ({ rackId: rack.id }));
    const tasks = await rowsOf('task');
    expect([outcome(await admin.delete(`/rack/${rack.id}`)), outcome(await restore(rack))]).toEqual(['200', '200']);
    expect(await rowsOf('task')).toEqual(tasks);
  });
});

describe('a large erasure', () => {
  async function personWithMuch(profile, values) {
    const person = await server.signInAs(profile, values);
    const entries = await server.asSystem((work) =>
      insertMany(
        { ...work, actor: { ...work.actor, userId: person.user.id } },
        'journalEntry',
        Array.from({ length: 250 }, () => ({ emotion: 'Zebulon', userId: person.user.id })),
      ),
    );
    return { person, entries };
  }

  test('makes the person unreachable at once, and has left nothing of them when it answers', async () => {
    const therapist = await server.signInAs('therapist');
    const { person, entries } = await personWithMuch('user', {
      email: 'zebulon@example.org',
      firstName: 'Zebulon',
      therapistId: therapist.user.id,
    });
    const { id } = person.user;
    const asThem = { userId: id, name: 'Zebulon', ip: null };
    await server.asSystem(async (work) => {
      for (let n = 0; n < 300; n++)
        work.record({ action: 'read', category: 'journal', description: 'Read', by: asThem });
    });
    await therapist.create('/comments', { journalEntryId: entries[249].id, comment: 'About Zebulon' });
    const { link } = await person.create(`/journal-entries/${entries[248].id}/share`, {});
    const chat = await person.create('/chat', { memberIds: [therapist.user.id] });
    await person.create(`/chat/${chat.id}/messages`, { message: 'Zebulon speaking' });

    const held = holdWhen(() => true);
    const erasing = admin.delete(`/user/${id}`);
    const release = await held;
    expect((await person.get('/permissions')).status).toBe(401);
    await expect(signIn(server.url, person)).rejects.toThrow('INVALID_CREDENTIALS');
    for (const caller of [admin, therapist]) {
      expect((await caller.get(`/user/${id}`)).status).toBe(404);
      expect([await countOf('/journal-entries', caller), await countOf('/comments', caller)]).toEqual([0, 0]);
    }
    expect((await admin.get(`/user/${id}/data`)).status).toBe(404);
    expect((await therapist.post(`/chat/${chat.id}/messages`, { message: 'Hello?' })).status).toBeGreaterThan(400);
    expect(outcome(await server.anonymous.get(`/shared-entries/${partsOf(link).shareId}`))).toBe('404 LINK_EXPIRED');
    release();

    expect(outcome(await erasing)).toBe('200');
    expect((await rowsOf('task')).slice(-2)).toMatchObject([
      { kind: 'delete', status: 'done', actor: null },
      { kind: 'eraseEvents', status: 'done', state: null },
    ]);
    for (const table of ['user', 'journalEntry', 'comment', 'systemEvent', 'chatMessage', 'trash', 'notification'])
      expect(JSON.stringify(await rowsOf(table)), table).not.toMatch(/zebulon/i);
    expect(await rowsOf('taskInput')).toEqual([]);
    expect((await admin.post('/event-viewer/verify', {})).response.intact).toBe(true);
  });

  test('of the last administrator is refused before they are hidden', async () => {
    await add('journalEntry', 250, () => ({ emotion: 'Calm', userId: admin.user.id }));
    const tasks = await rowsOf('task');
    expect(outcome(await admin.delete(`/user/${admin.user.id}`))).toBe('409 LAST_ADMINISTRATOR');
    expect(await rowsOf('task')).toEqual(tasks);
  });
});

describe('a bulk action', () => {
  const start = (name, body, caller = admin) => caller.post(`/bulk/${name}`, body);
  const endOf = ({ response: { id } }, caller = admin) =>
    eventually(async () => {
      const { response } = await caller.get(`/tasks/${id}`);
      expect(response.status).not.toBe('running');
      return response;
    });

  test('changes each matching row by its own rules, and names those that it left', async () => {
    const beads = await add('bead', 150, (n) => ({ title: `loose ${n}`, size: 1 }));
    const asked = { action: 'update', parameters: { size_lte: 1 }, values: { size: 2 }, count: 150 };
    expect(outcome(await start('bead', { ...asked, count: 149 }))).toBe('409 SELECTION_CHANGED');
    expect((await start('bead', { ...asked, values: { size: 'big' } })).body.errors).toMatchObject([{ param: 'size' }]);
    refusing = { write: 'loose 70' };
    const held = holdHalfWay();
    const started = await start('bead', asked);
    const release = await held;
    await admin.put(`/bead/${beads[149].id}`, { size: 7 });
    release();
    expect((await endOf(started)).result).toEqual({
      done: 148,
      refusedCount: 2,
      refused: [
        { id: beads[70].id, errors: [{ msg: 'KEPT' }] },
        { id: beads[149].id, errors: [{ msg: 'CHANGED_MEANWHILE' }] },
      ],
    });
    expect(await countOf('/bead?size_gte=2&size_lte=2')).toBe(148);
    const stranger = await server.signInAs('editor');
    expect((await stranger.get(`/tasks/${started.response.id}`)).status).toBe(404);
  });

  test('deletes large rows too, and spares one that no longer matches', async () => {
    const [small] = await add('rack', 1, () => ({ title: 'doomed' }));
    const { rack } = await fullRack();
    await admin.put(`/rack/${rack.id}`, { title: 'doomed' });
    const [spared] = await add('rack', 1, () => ({ title: 'doomed' }));
    const held = holdWhen(() => true);
    const started = await start('rack', { action: 'delete', parameters: { q: 'doomed' }, count: 3 });
    const release = await held;
    await admin.put(`/rack/${spared.id}`, { title: 'saved' });
    release();
    expect((await endOf(started)).result).toMatchObject({ done: 2, refused: [{ id: spared.id }] });
    expect((await rowsOf('rack')).filter(({ id }) => id >= small.id)).toMatchObject([{ id: spared.id }]);
  });

  test.each([
    ['is stopped', (caller, id) => caller.post(`/tasks/${id}/stop`), 'stopped'],
    ['its owner signs out', (caller) => caller.post('/logout'), 'failed'],
  ])('ends, and says how far it got, when it %s', async (name, interrupt, status) => {
    const caller = await server.signInAs('administrator');
    const q = name.split(' ').at(-1);
    await add('sticker', 200, () => ({ title: q }));
    const held = holdHalfWay();
    const started = await start('sticker', { action: 'delete', parameters: { q }, count: 200 }, caller);
    const release = await held;
    expect(outcome(await interrupt(caller, started.response.id))).toBe('200');
    release();
    const ended = await endOf(started, await signIn(server.url, caller));
    expect(ended.status).toBe(status);
    expect(ended.result.done).toBeLessThan(200);
    expect(await countOf(`/sticker?q=${q}`)).toBe(200 - ended.result.done);
  });

  test("reaches only the rows in its owner's scope", async () => {
    const [own, other] = [await server.signInAs('user'), await server.signInAs('user')];
    for (const caller of [own, other]) await caller.create('/journal-entries', { emotion: 'Joy' });
    await endOf(await start('journalEntry', { action: 'delete', parameters: {}, count: 1 }, own), own);
    expect([await countOf('/journal-entries', own), await countOf('/journal-entries', other)]).toEqual([0, 1]);
  });
});

test('a delete, a restore and a retention period outlast a rename of their entities and fields', async () => {
  const [going, coming] = [await fullRack(), await fullRack()];
  await admin.delete(`/rack/${coming.rack.id}`);
  await admin.put('/retention/rack', { days: 900 });
  const { breathe } = Steps.prototype;
  const halted = new Set();
  vi.spyOn(Steps.prototype, 'breathe').mockImplementation(async function () {
    if (!this.row.done) return breathe.call(this);
    halted.add(this.id);
    throw new Interrupted();
  });
  await server.asSystem(async (work) => {
    await startDeleting(work, work.app.entity('rack'), going.rack.id);
    await restoreRecord(work, work.app.entity('rack'), coming.rack.id);
  });
  await eventually(() => expect(halted.size).toBe(2));

  const renamed = Object.entries(files).map(([file, text]) => [
    file.replace('rack', 'stand').replace('tray', 'dish'),
    (/rack|tray/.test(file) ? `x-renamed-from: ${file.slice(0, 4)}\n` : '') +
      text
        .replace('x-reference: rack', 'x-reference: stand')
        .replace('x-reference: tray', 'x-reference: dish')
        .replace('trayId: {', 'dishId: { x-renamed-from: trayId,'),
  ]);
  await server.restart({}, describedWith(Object.fromEntries(renamed), { earlier: described }));
  const shown = () =>
    Promise.all([going, coming].map(async ({ rack }) => (await admin.get(`/rack/${rack.id}`)).status));
  expect(await shown()).toEqual([404, 404]);

  vi.restoreAllMocks();
  await server.app.jobs.wake('tasks');
  await Promise.all([...halted].map((id) => taskResult(server.app, id)));
  expect(await shown()).toEqual([404, 200]);
  const beadsOf = async ({ name }) =>
    (await rowsOf('bead')).filter(({ title }) => title?.startsWith(`${name} `)).length;
  expect([await beadsOf(going), await beadsOf(coming)]).toEqual([0, 300]);

  const period = async () => (await admin.get('/retention')).response.find(({ kind }) => kind === 'stand').days;
  expect(await period()).toBe(900);
  await admin.put('/retention/stand', { days: null });
  expect(await period()).toBe(null);
});
