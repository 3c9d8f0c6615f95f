import { Undeliverable } from '../../adapters/courier';
import type { App } from '../../core/app';
import type { Stored } from '../../store/database';
import { courierOf } from './couriers';
import { messageIn, type Channel } from './queue';

type Queued = Stored<'queuedMessage'>;

/** Longer than any attempt takes. After a crash the message is due again, so it may arrive twice but never not at all. */
const LEASE_SECONDS = 120;
const LONGEST_PAUSE_SECONDS = 300;

const inSeconds = (seconds: number): string => new Date(Date.now() + seconds * 1000).toISOString();

const postpone = (app: App, { id, dueAt }: Pick<Queued, 'id' | 'dueAt'>, change: Partial<Queued>): Promise<unknown> =>
  app.store.transaction((db) =>
    db
      .updateTable('queuedMessage')
      .set(change)
      .where('id', '=', id)
      .where('dueAt', '=', dueAt)
      .returning('id')
      .executeTakeFirst(),
  );

/** False if the service is out of reach for now. */
async function attempt(app: App, { id, channel, sealed, expiresAt }: Queued): Promise<boolean> {
  try {
    if (expiresAt && expiresAt < inSeconds(0)) throw new Undeliverable('It expired while waiting.');
    await courierOf(app, channel)(messageIn(app, sealed));
    return true;
  } catch (error) {
    const isFinal = error instanceof Undeliverable;
    app.log.warn({ id, channel, cause: (error as Error).message }, isFinal ? 'message dropped' : 'message postponed');
    return isFinal;
  }
}

/** Sends what is due, oldest first. It stops at the first outage, since the rest would meet it too. */
export async function deliver(app: App, channel: Channel): Promise<void> {
  for (;;) {
    const message = await app.store.db
      .selectFrom('queuedMessage')
      .selectAll()
      .where('channel', '=', channel)
      .where('dueAt', '<=', inSeconds(0))
      .orderBy('dueAt')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!message) return;
    const leased = { id: message.id, dueAt: inSeconds(LEASE_SECONDS) };
    if (!(await postpone(app, message, { dueAt: leased.dueAt, attempts: message.attempts + 1 }))) continue;
    if (!(await attempt(app, message))) {
      await postpone(app, leased, { dueAt: inSeconds(Math.min(2 ** message.attempts, LONGEST_PAUSE_SECONDS)) });
      return;
    }
    await app.store.transaction((db) => db.deleteFrom('queuedMessage').where('id', '=', message.id).execute());
  }
}
