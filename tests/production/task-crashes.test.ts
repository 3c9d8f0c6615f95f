/** Each kind of long task is killed at a random point of its way, while others write. */
import { randomInt } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { SYSTEM } from '../../src/engine/server/access/actor';
import { closeApp } from '../../src/engine/server/core/app';
import { readSettings } from '../../src/engine/server/core/settings';
import { write } from '../../src/engine/server/core/work';
import { insertMany, insertOne } from '../../src/engine/server/resource/typed';
import { openInstallation } from '../../src/engine/server/serve';
import { project } from '../../src/generated/project';
import { ADMIN, signIn } from '../support/api';
import { emptyOn, eventually, launch, testOn } from '../support/installations';

const ROWS = 500;
const ROUNDS = Number(process.env.KILL_ROUNDS ?? 1);
/** No task of this size takes fewer steps. */
const STEPS = 4;

for (const database of ['sqlite', 'postgres'])
  testOn(database)(
    `a killed task ends whole, and no other write is lost, on ${database}`,
    { timeout: 480_000 },
    async () => {
      const server = await launch(await emptyOn(database));
      const admin = await signIn(server.url, ADMIN);
      const app = await openInstallation(project, readSettings(project, server.environment));
      onTestFinished(() => closeApp(app));
      const { db } = app.store;
      const add = (name, values, actor = SYSTEM) =>
        write({ app, actor }, (work) =>
          insertMany(
            work,
            name,
            Array.from({ length: ROWS }, (_, index) => values(index)),
          ),
        );
      const count = async (table, where) =>
        (
          await db
            .selectFrom(table)
            .select('id')
            .where((eb) => eb.and(where))
            .execute()
        ).length;
      const running = () => db.selectFrom('task').selectAll().where('status', '=', 'running').execute();
      const acknowledged = [];
      let serial = 0;
      let interrupted = 0;

      /** Kills the server once a task of this kind has taken some steps, and checks the state that the next one shows. */
      async function killDuring(kind, begin, whileUnfinished = async () => undefined) {
        const steps = randomInt(STEPS);
        let isKilled = false;
        const writing = (async () => {
          while (!isKilled) acknowledged.push((await admin.create('/emotion', { title: `Kept ${++serial}` })).title);
        })().catch((error) => expect(isKilled && error instanceof TypeError, String(error)).toBe(true));
        const before = await count('task', { kind });
        const asked = begin().catch(() => undefined);
        await eventually(async () => {
          const tasks = await db.selectFrom('task').selectAll().where('kind', '=', kind).orderBy('id').execute();
          expect(tasks[before]?.steps >= steps || tasks[before]?.status === 'done').toBe(true);
        });
        isKilled = true;
        await server.kill('SIGKILL');
        await Promise.all([writing, asked]);
        if ((await running()).length > 0) interrupted++;
        await server.start();
        await whileUnfinished();
        await eventually(async () => expect(await running()).toEqual([]));
      }
      const shown = async (path) => (await admin.get(path)).response.count;

      for (let round = 0; round < ROUNDS; round++) {
        const { id: clientId } = await admin.create('/client', { name: `Clinic ${round}` });
        const { id: softwareId } = await admin.create('/client-platform', { name: `App ${round}` });
        await add('installation', (n) => ({ clientId, softwareId, versionNumber: `1.${n}` }));
        const listed = `/install-software?clientId=${clientId}`;
        const deleting = () => admin.delete(`/client/${clientId}`);
        await killDuring('delete', deleting, async () => expect(await shown(listed)).toBe(0));
        expect([await count('installation', { clientId }), await count('trash', {})]).toEqual([0, ROWS + 1]);
        const restoring = () => admin.post(`/trash/client/${clientId}/restore`);
        await killDuring('restore', restoring, async () => expect([0, ROWS]).toContain(await shown(listed)));
        expect([await shown(listed), await count('trash', {})]).toEqual([ROWS, 0]);
        for (const action of ['delete', 'restore'])
          expect(await count('systemEvent', { action, performedOn: 'installation' })).toBe(ROWS * (round + 1));

        for (const kind of ['delete', 'eraseEvents']) {
          const person = { firstName: 'Zebulon', lastName: 'Q', email: 'zebulon@example.org', roleId: 4 };
          const { id: userId } = await write({ app, actor: SYSTEM }, (work) => insertOne(work, 'user', person));
          await add('journalEntry', () => ({ userId, emotion: 'Joy' }), { ...SYSTEM, userId, name: 'Zebulon Q' });
          const erasing = () => admin.delete(`/user/${userId}`);
          await killDuring(kind, erasing, async () => expect((await admin.get(`/user/${userId}`)).status).toBe(404));
          expect(await count('journalEntry', { userId })).toBe(0);
          expect(JSON.stringify(await db.selectFrom('systemEvent').selectAll().execute())).not.toMatch(/zebulon/i);
        }

        await add('perception', (n) => ({ title: `Picked ${round} ${n}` }));
        const all = { parameters: { q: 'picked' }, count: ROWS };
        const editing = () =>
          admin.post('/bulk/perception', { ...all, action: 'update', values: { description: 'New' } });
        await killDuring('bulkUpdate', editing);
        expect(await count('perception', { description: 'New' })).toBe(ROWS);
        await killDuring('bulkDelete', () => admin.post('/bulk/perception', { ...all, action: 'delete' }));
        expect(await count('perception', {})).toBe(0);
        for (const action of ['update', 'delete'])
          expect(await count('systemEvent', { action, performedOn: 'perception' })).toBe(ROWS * (round + 1));
        await write({ app, actor: SYSTEM }, (work) => work.db.deleteFrom('trash').execute());
      }

      expect(interrupted).toBeGreaterThan(0);
      const stored = await db.selectFrom('emotion').select('title').execute();
      expect(stored.map(({ title }) => title)).toEqual(expect.arrayContaining(acknowledged));
      expect((await admin.post('/event-viewer/verify', {})).response.intact).toBe(true);
    },
  );

testOn('postgres')('another server carries on the task of one that was killed', { timeout: 120_000 }, async () => {
  const settings = await emptyOn('postgres');
  const first = await launch(settings);
  const second = await launch(settings);
  const [admin, elsewhere] = [await signIn(first.url, ADMIN), await signIn(second.url, ADMIN)];
  const app = await openInstallation(project, readSettings(project, first.environment));
  onTestFinished(() => closeApp(app));
  const person = { firstName: 'Zebulon', lastName: 'Q', email: 'zebulon@example.org', roleId: 4 };
  const { id: userId } = await write({ app, actor: SYSTEM }, (work) => insertOne(work, 'user', person));
  const entries = Array.from({ length: 3 * ROWS }, () => ({ userId, emotion: 'Joy' }));
  await write({ app, actor: SYSTEM }, (work) => insertMany(work, 'journalEntry', entries));
  const left = async () => (await app.store.db.selectFrom('journalEntry').select('id').execute()).length;

  const erasing = admin.delete(`/user/${userId}`).catch(() => undefined);
  await eventually(async () => expect((await elsewhere.get('/journal-entries')).response.count).toBe(0));
  await first.kill('SIGKILL');
  await erasing;
  expect(await left()).toBeGreaterThan(0);
  await expect.poll(async () => (await elsewhere.get('/tasks')).response, { timeout: 60_000 }).toEqual([]);
  expect(await left()).toBe(0);
});
