import { daysFromNow, type App, type Stored } from 'haven-console/server';
import { Refused, Undeliverable } from './courier';
import { courierOf } from './couriers';
import { messageIn, sealMessage, type Channel } from './queue';

type Queued = Stored<'queuedMessage'>;

/** Longer than any attempt takes. After a crash the message is due again, so it may arrive twice but never not at all. */
const LEASE_SECONDS = 120;
const LONGEST_PAUSE_SECONDS = 300;
/** A long queue is sent in several runs, so that stopping the server does not wait for all of it. */
const LONGEST_RUN_MS = 5000;
/** How long administrators see a message that was given up. */
const LISTED_DAYS = 14;

const inSeconds = (seconds: number): string => new Date(Date.now() + seconds * 1000).toISOString();

/** Nothing, if the message has changed since it was read. */
const change = (app: App, { id, dueAt }: Queued, values: Partial<Queued>): Promise<Queued | undefined> =>
  app.store.write(({ db }) =>
    db
      .updateTable('queuedMessage')
      .set(values)
      .where('id', '=', id)
      .where('dueAt', '=', dueAt)
      .returningAll()
      .executeTakeFirst(),
  );

const remove = (app: App, { id }: Queued): Promise<unknown> =>
  app.store.write(({ db }) => db.deleteFrom('queuedMessage').where('id', '=', id).execute());

/** The text goes, with its link or code. The rest is listed until it is due once more. */
async function giveUp(app: App, queued: Queued, lastError: string): Promise<void> {
  app.log.warn({ id: queued.id, channel: queued.channel, cause: lastError }, 'message dropped');
  const sealed = sealMessage(app, { ...messageIn(app, queued.sealed), text: '', html: undefined });
  await change(app, queued, { sealed, lastError, givenUpAt: inSeconds(0), dueAt: daysFromNow(LISTED_DAYS) });
}

/** False if the service is out of reach for now. */
async function attempt(app: App, due: Queued): Promise<boolean> {
  const queued = await change(app, due, { dueAt: inSeconds(LEASE_SECONDS), attempts: due.attempts + 1 });
  if (!queued) return true;
  try {
    await courierOf(app, queued.channel)(messageIn(app, queued.sealed));
  } catch (error) {
    const cause = (error as Error).message.slice(0, 255);
    if (error instanceof Undeliverable) return giveUp(app, queued, cause).then(() => true);
    app.log.warn({ id: queued.id, channel: queued.channel, cause }, 'message postponed');
    const dueAt = inSeconds(Math.min(2 ** due.attempts, LONGEST_PAUSE_SECONDS));
    await change(app, queued, { dueAt, lastError: cause });
    return error instanceof Refused;
  }
  await remove(app, queued);
  return true;
}

/** Sends what is due, oldest first. It stops at the first outage, since the rest would meet it too. */
export async function deliver(app: App, channel: Channel): Promise<void> {
  for (const start = performance.now(); performance.now() - start < LONGEST_RUN_MS;) {
    const due = await app.store.db
      .selectFrom('queuedMessage')
      .selectAll()
      .where('channel', '=', channel)
      .where('dueAt', '<=', inSeconds(0))
      .orderBy('dueAt')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!due) return;
    if (due.givenUpAt) await remove(app, due);
    else if (due.expiresAt && due.expiresAt < inSeconds(0)) await giveUp(app, due, due.lastError ?? 'ETIMEDOUT');
    else if (!(await attempt(app, due))) return;
  }
}
