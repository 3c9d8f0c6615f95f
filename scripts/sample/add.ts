import { ROLE } from 'haven-console/roles';
import { sql } from 'kysely';
import { SYSTEM } from '../../src/engine/server/access/actor';
import type { App } from '../../src/engine/server/core/app';
import { write, type Work } from '../../src/engine/server/core/work';
import { insertMany } from '../../src/engine/server/resource/typed';
import { chainHead } from '../../src/modules/audit/server/events/chain';
import { insertRows } from '../../src/engine/server/resource/save';
import { sampleEvent, sampleScan, sampleUser } from './rows';

export interface Amounts {
  users: number;
  scans: number;
  events: number;
}

const BATCH = 5000;
const USERS_PER_THERAPIST = 100;

/** Each row of the sample has an event, so numbering rows by the chain keeps them apart from an earlier sample's. */
async function inBatches(
  app: App,
  amount: number,
  report: (done: number) => void,
  add: (work: Work, numbers: number[]) => Promise<unknown>,
): Promise<void> {
  for (let done = 0; done < amount; done += BATCH) {
    await write({ app, actor: SYSTEM }, async (work) => {
      const { id: last } = await chainHead(work.db);
      await add(
        work,
        Array.from({ length: Math.min(BATCH, amount - done) }, (_, index) => last + 1 + index),
      );
    });
    report(Math.min(amount, done + BATCH));
  }
}

async function addPeople(work: Work, numbers: number[]): Promise<void> {
  const count = Math.ceil(numbers.length / USERS_PER_THERAPIST);
  const therapists = await insertMany(
    work,
    'user',
    numbers.slice(0, count).map((n) => ({ ...sampleUser(n), roleId: ROLE.therapist })),
  );
  await insertMany(
    work,
    'user',
    numbers.slice(count).map((n) => ({ ...sampleUser(n), roleId: ROLE.user, therapistId: therapists[n % count]?.id })),
  );
}

/** Adds rows through the real write path. New users and scans bring events of their own, beyond `events`. */
export async function addSample(
  app: App,
  amounts: Amounts,
  report: (what: keyof Amounts, done: number) => void,
): Promise<void> {
  // Hashes land all over their indexes, which would otherwise be read from disk again for each batch.
  if (app.store.dialect === 'sqlite') await app.store.transaction((db) => sql`pragma cache_size = -500000`.execute(db));
  await inBatches(app, amounts.users, (done) => report('users', done), addPeople);
  await inBatches(
    app,
    amounts.scans,
    (done) => report('scans', done),
    (work, numbers) => insertRows(work, app.entity('mlScan'), numbers.map(sampleScan)),
  );
  const users = await app.store.db
    .selectFrom('user')
    .select(['id', 'firstName', 'lastName'])
    .orderBy('id', 'desc')
    .limit(2000)
    .execute();
  const people = users.map(({ id, firstName, lastName }) => ({ userId: id, name: `${firstName} ${lastName}` }));
  await inBatches(
    app,
    amounts.events,
    (done) => report('events', done),
    async (work, numbers) => {
      for (const n of numbers) work.record(sampleEvent(n, people.length > 0 ? people : [SYSTEM]));
    },
  );
  await app.store.transaction(app.store.analyze);
}
