import { setMaxListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { held, perApp, SYSTEM, updateOne, write, type App, type Stored } from 'haven-console/server';
import { entityOfEvent, TEST_EVENT } from '../contract/events';
import { noteHealth, noteProgress } from './log';
import { OWNER_MAY_NOT_READ, ownerReading } from './owner';
import { post } from './post';

const [MINUTE, HOUR] = [60, 3600];
/** The seconds after each failure of one message: three days in all. */
const RETRY_SECONDS = [
  5,
  MINUTE,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];
const LONGEST_REST_MS = 60_000;
const POLL_MS = 200;
/** The answer by which a receiver asks for no more messages. */
const GONE = 'HTTP 410';

/** Each webhook has a lane of its own, one message wide, so a slow or dead receiver holds up no other. */
class Dispatcher {
  readonly #lanes = new Map<number, Promise<void>>();
  /** After a failure a lane rests, or a long queue would hammer a receiver that is down. */
  readonly #rests = new Map<number, { ms: number; until: number }>();
  readonly #stopping = new AbortController();

  constructor(private readonly app: App) {
    setMaxListeners(0, this.#stopping.signal);
  }

  stop(): void {
    this.#stopping.abort();
  }

  endRest(webhookId: number): void {
    this.#rests.delete(webhookId);
  }

  /** Ends when no lane has anything due. */
  async run(): Promise<void> {
    try {
      while (!this.#stopping.signal.aborted) {
        await this.#openLanes();
        if (this.#lanes.size === 0) return;
        await pause(POLL_MS);
      }
    } finally {
      await Promise.all(this.#lanes.values());
    }
  }

  async #openLanes(): Promise<void> {
    for (const { id } of await this.app.store.db
      .selectFrom('webhook')
      .select('id')
      .where('active', '=', true)
      .execute()) {
      if (this.#lanes.has(id) || (this.#rests.get(id)?.until ?? 0) > Date.now() || !(await this.#nextOf(id))) continue;
      const lane = this.#drain(id).catch((err: unknown) => {
        this.#rest(id);
        this.app.log.error({ err, webhookId: id }, 'webhook delivery failed');
      });
      this.#lanes.set(
        id,
        lane.finally(() => this.#lanes.delete(id)),
      );
    }
  }

  #rest(webhookId: number): void {
    const ms = Math.min(LONGEST_REST_MS, 2 * (this.#rests.get(webhookId)?.ms ?? 500));
    this.#rests.set(webhookId, { ms, until: Date.now() + ms });
  }

  #nextOf(webhookId: number): Promise<Stored<'webhookDelivery'> | undefined> {
    return this.app.store.db
      .selectFrom('webhookDelivery')
      .selectAll()
      .where('webhookId', '=', webhookId)
      .where('status', '=', 'pending')
      .where('dueAt', '<=', new Date().toISOString())
      .orderBy('dueAt')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
  }

  /** Each message is read just before it is sent, so an edit or an erasure holds at once. */
  async #drain(id: number): Promise<void> {
    const active = this.app.store.db.selectFrom('webhook').selectAll().where('id', '=', id).where('active', '=', true);
    while (!this.#stopping.signal.aborted) {
      const [webhook, delivery] = [await active.executeTakeFirst(), await this.#nextOf(id)];
      if (!webhook || !delivery) return;
      if (!(await this.#deliver(webhook, delivery))) return this.#rest(id);
      this.endRest(id);
    }
  }

  /** The outcome is stored after the receiver's answer, so a crash can repeat a message but not lose it. */
  async #deliver(webhook: Stored<'webhook'>, delivery: Stored<'webhookDelivery'>): Promise<boolean> {
    const { app } = this;
    const entity = entityOfEvent(app.catalog, delivery.event);
    const maySend =
      delivery.event === TEST_EVENT || (await ownerReading({ app, db: app.store.db }, webhook.ownerId, entity));
    const lastError = maySend ? await post(app, webhook, delivery, this.#stopping.signal) : OWNER_MAY_NOT_READ;
    if (lastError && this.#stopping.signal.aborted) return false;
    const wait = lastError && lastError !== GONE ? RETRY_SECONDS[delivery.attempts] : undefined;
    await write({ app, actor: SYSTEM }, async (work) => {
      const present = await held(
        work.db,
        work.db.selectFrom('webhook').select('url').where('id', '=', webhook.id),
      ).executeTakeFirst();
      // A failure at its former address says nothing of the new one.
      if (lastError && present?.url !== webhook.url) return;
      await noteProgress(work, delivery.id, {
        status: lastError ? (wait ? 'pending' : 'failed') : 'delivered',
        attempts: delivery.attempts + 1,
        attemptedAt: new Date().toISOString(),
        dueAt: wait ? new Date(Date.now() + wait * 1000).toISOString() : null,
        lastError,
      });
      if (lastError === GONE) await updateOne(work, 'webhook', webhook.id, { active: false });
      await noteHealth(work, webhook.id, lastError);
    });
    return !lastError;
  }
}

export const dispatcherOf = perApp((app) => new Dispatcher(app));
