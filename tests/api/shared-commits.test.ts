import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SYSTEM } from '../../src/engine/server/access/actor';
import { appendEvents } from '../../src/engine/server/core/events';
import { write } from '../../src/engine/server/core/work';
import { updateRows } from '../../src/engine/server/resource/save';
import { insertOne, updateOne } from '../../src/engine/server/resource/typed';
import { onPostgres } from '../support/environment';
import { eventually } from '../support/installations';
import { serverForFile } from '../support/server';
import { statementsDuring } from '../support/statements';

const server = await serverForFile();
const { app, admin, asSystem } = server;
const { db } = app.store;

const apart = (run) => write({ app, actor: SYSTEM }, run, { apart: true });
/** Profiles have a unique name and no order, so two new ones have nothing to do with each other. */
const add = (work, name) => insertOne(work, 'permissionProfile', { name, scope: 'own' });
const post = (name) => admin.create('/permission-profile', { name, scope: 'own' });
const note = (description) => ({ action: 'read', category: 'operations', description });
const statesOf = async (writes) => (await Promise.allSettled(writes)).map(({ status }) => status);

/** The profiles whose name starts with `stem`, which must also be those that the trail has. */
async function stored(stem) {
  const rows = await db.selectFrom('permissionProfile').select('name').where('name', 'like', `${stem}%`).execute();
  const events = db.selectFrom('systemEvent').select('description').where('description', 'like', `Created % ${stem}%`);
  const names = rows.map(({ name }) => name).sort();
  expect((await events.execute()).map(({ description }) => description.split(' ').at(-1)).sort()).toEqual(names);
  expect((await admin.post('/event-viewer/verify', {})).response.intact).toBe(true);
  return names;
}

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  // A write that a failed test left open would hold up the rest.
  onTestFinished(() => open());
  return { opened, open };
}

test('writes that arrive together extend the chain together, and each is stored when it is answered', async () => {
  const save = async (n) => {
    const { id } = await asSystem((work) => add(work, `Many${n}`));
    await db.selectFrom('permissionProfile').select('id').where('id', '=', id).executeTakeFirstOrThrow();
  };
  const statements = await statementsDuring(() => Promise.all(Array.from({ length: 30 }, (_, n) => save(n))));
  expect(statements.filter(({ sql: text }) => text.startsWith('insert into "eventLink"')).length).toBeLessThan(30);
  expect(await stored('Many')).toHaveLength(30);
});

const FAULTS = {
  Refusal: () => Promise.reject(new Error('Refused')),
  Statement: (work) => sql`select * from "nowhere"`.execute(work.db),
  Reference: (work) => work.db.insertInto('pendingSignup').values({ userId: 987_654 }).execute(),
  AtCommit: (work) => work.record({ ...note('Doomed'), whenStored: () => Promise.reject(new Error('Refused')) }),
  AfterEvents: (work) => appendEvents(work, [note('Early')]).then(FAULTS.Refusal),
};

test.each(Object.keys(FAULTS))(
  'a write that fails (%s) takes no other with it, and nothing is done twice',
  async (stem) => {
    const done = [];
    const writes = [0, 1, 2, 3].map((n) =>
      asSystem(async (work) => {
        work.afterCommit(() => done.push(n));
        await add(work, stem + n);
        if (n === 2) await FAULTS[stem](work);
      }),
    );
    expect(await statesOf(writes)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
    expect(done.sort()).toEqual([0, 1, 3]);
    expect(await stored(stem)).toEqual([0, 1, 3].map((n) => stem + n));
  },
);

test("a write is not refused over a neighbour's row that is never committed", async () => {
  const doomed = asSystem((work) => add(work, 'Wanted').then(() => FAULTS.AtCommit(work)));
  expect(await statesOf([doomed, asSystem((work) => add(work, 'Wanted'))])).toEqual(['rejected', 'fulfilled']);
  expect(await stored('Wanted')).toEqual(['Wanted']);
});

test("a failed write's late statement does not join the next write", async () => {
  let failed;
  const writes = [
    asSystem((work) => add(work, 'Late0')),
    asSystem((work) => FAULTS.Refusal((failed = work))),
    asSystem(() => expect(add(failed, 'Late1')).rejects.toThrow('has ended')),
  ];
  expect(await statesOf(writes)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await stored('Late')).toEqual(['Late0']);
});

test('a write inside a write is refused, and does not wait for itself', async () => {
  const nested = () => asSystem(() => asSystem(async () => undefined));
  await expect(nested()).rejects.toThrow('A write inside a write');
});

if (onPostgres)
  describe('side by side', () => {
    const waitingLocks = async () =>
      (
        await sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`.execute(
          db,
        )
      ).rows.length;

    test('an open write holds up those that want its row, and no other, not even on its table', async () => {
      const { id } = await admin.create('/emotion', { title: 'Held' });
      const [begun, mayEnd] = [gate(), gate()];
      const open = asSystem(async (work) => {
        await updateOne(work, 'emotion', id, { description: 'Slow' });
        await add(work, 'Beside0');
        begun.open();
        await mayEnd.opened;
      });
      await begun.opened;
      const blocked = Array.from({ length: 12 }, (_, n) => admin.put(`/emotion/${id}`, { description: `After ${n}` }));
      await eventually(async () => expect(await waitingLocks()).toBeGreaterThanOrEqual(4));
      await post('Beside1');
      expect(await stored('Beside')).toEqual(['Beside1']);
      mayEnd.open();
      await open;
      expect((await Promise.all(blocked)).map(({ status }) => status)).toEqual(Array(12).fill(200));
    });

    test('both sides of a deadlock are stored, each once', async () => {
      const holding = [gate(), gate()];
      const done = [];
      let attempts = 0;
      const side = (own) =>
        apart(async (work) => {
          attempts += 1;
          work.afterCommit(() => done.push(own));
          await add(work, `Crossed${own}`);
          await work.guard('fork', own);
          holding[own].open();
          await holding[1 - own].opened;
          await work.guard('fork', 1 - own);
        });
      await Promise.all([side(0), side(1)]);
      expect({ attempts, done: done.sort() }).toEqual({ attempts: 3, done: [0, 1] });
      expect(await stored('Crossed')).toEqual(['Crossed0', 'Crossed1']);
    });

    test('a change that rests on a row read past the engine does not undo a newer one', async () => {
      const { id } = await admin.create('/emotion', { title: 'Raw', description: 'a' });
      const [read, changed] = [gate(), gate()];
      const append = apart(async (work) => {
        const previous = await work.db.selectFrom('emotion').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
        read.open();
        await changed.opened;
        await updateRows(work, app.entity('emotion'), [
          { previous, values: { description: `${previous.description}c` } },
        ]);
      });
      await read.opened;
      await admin.put(`/emotion/${id}`, { description: 'ab' }).finally(changed.open);
      await append;
      expect((await admin.get(`/emotion/${id}`)).response.description).toBe('abc');
    });

    test('a write that must be alone waits for an open one, and lets others pass meanwhile', async () => {
      const [begun, mayEnd] = [gate(), gate()];
      const open = apart((work) =>
        add(work, 'Alone0')
          .then(begun.open)
          .then(() => mayEnd.opened),
      );
      await begun.opened;
      const alone = asSystem(async (work) => {
        await work.guardEverything();
        return work.db.selectFrom('permissionProfile').select('id').where('name', 'like', 'Alone%').execute();
      });
      await eventually(async () => expect(await waitingLocks()).toBe(1));
      await post('Alone1').finally(mayEnd.open);
      await open;
      expect(await alone).toHaveLength(2);
    });
  });
