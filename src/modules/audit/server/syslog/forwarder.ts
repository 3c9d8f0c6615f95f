import { setTimeout } from 'node:timers/promises';
import { perApp, type App, type Stored, type Tables } from 'haven-console/server';
import type { Updateable } from 'kysely';
import { chainHead } from '../events/chain';
import { writeCheckpoint } from '../events/checkpoints';
import { causeOf, sendToCollector } from './connection';
import { formatEvent, formatMessage } from './format';

type Target = Stored<'syslogSetting'> & Omit<Stored<'syslogCursor'>, 'id'>;

/** A burst of datagrams must fit the collector's receive buffer, or the rest is dropped unseen. */
const BATCH = { udp: 50, tcp: 1000, tls: 1000 };
const CHECKPOINT_MS = 60_000;
const RETRY_MS = 2000;
/** The pause between batches, so that a busy server does not open a connection for each event. */
const PACE_MS = 100;

const isCheckpointDue = ({ checkpointId, checkpointAt }: Target, lastId: number): boolean =>
  checkpointId !== lastId && (!checkpointAt || Date.parse(checkpointAt) + CHECKPOINT_MS <= Date.now());

/** Sends each collector the events after its position, in order. A slow or dead one holds up no other. */
class Forwarder {
  readonly #sending = new Map<number, Promise<void>>();
  readonly #retryAt = new Map<number, number>();
  #isStopping = false;

  constructor(private readonly app: App) {}

  stop(): void {
    this.#isStopping = true;
  }

  /** Ends when every collector is up to date or has just failed. */
  async run(): Promise<void> {
    try {
      while (!this.#isStopping) {
        await this.#startDue();
        if (this.#sending.size === 0) return;
        await setTimeout(PACE_MS);
      }
    } finally {
      await Promise.all(this.#sending.values());
    }
  }

  async #startDue(): Promise<void> {
    const { store, log } = this.app;
    // Taken first: a delivery that ends during the query below would leave it with an old position.
    const busy = new Set(this.#sending.keys());
    const targets = await store.db
      .selectFrom('syslogSetting')
      .innerJoin('syslogCursor', 'settingId', 'syslogSetting.id')
      .selectAll('syslogSetting')
      .select(['settingId', 'position', 'deliveredAt', 'lastError', 'checkpointId', 'checkpointAt'])
      .execute();
    const head = await chainHead(store.db);
    for (const target of targets) {
      if (busy.has(target.id) || (this.#retryAt.get(target.id) ?? 0) > Date.now()) continue;
      if (target.position >= head.id && !isCheckpointDue(target, head.id)) continue;
      const delivery = this.#deliver(target, head).catch((err: unknown) => {
        this.#retryAt.set(target.id, Date.now() + RETRY_MS);
        log.error({ err, settingId: target.id }, 'syslog delivery failed');
      });
      this.#sending.set(
        target.id,
        delivery.finally(() => this.#sending.delete(target.id)),
      );
    }
  }

  /** The position moves only after a batch has arrived, so a failure can repeat events but not skip them. */
  async #deliver(target: Target, head: { id: number; hash: string }): Promise<void> {
    const { store, keys, settings } = this.app;
    const events = await store.db
      .selectFrom('systemEvent')
      .selectAll()
      .where('id', '>', target.position)
      .where('id', '<=', head.id)
      .orderBy('id')
      .limit(BATCH[target.protocol])
      .execute();
    const now = new Date().toISOString();
    const position = events[BATCH[target.protocol] - 1]?.id ?? head.id;
    const messages = events.map((event) => formatEvent(target, event));
    const withCheckpoint = position === head.id && isCheckpointDue(target, head.id);
    if (withCheckpoint) messages.push(formatMessage(target, { kind: 'checkpoint', text: writeCheckpoint(keys, head) }));
    try {
      await sendToCollector(target, messages, settings.SYSLOG_CA_FILE);
    } catch (error) {
      this.#retryAt.set(target.id, Date.now() + RETRY_MS);
      if (causeOf(error) !== target.lastError) await this.#save(target, { lastError: causeOf(error) });
      return;
    }
    const checkpoint = withCheckpoint && { checkpointId: head.id, checkpointAt: now };
    await this.#save(target, { position, deliveredAt: now, lastError: null, ...checkpoint });
  }

  /** Only from where it was read: a server that has lost the job to another must not move it back. */
  async #save({ id, position }: Target, progress: Updateable<Tables['syslogCursor']>): Promise<void> {
    await this.app.store.write(({ db }) =>
      db
        .updateTable('syslogCursor')
        .set(progress)
        .where('settingId', '=', id)
        .where('position', '=', position)
        .execute(),
    );
  }
}

export const forwarderOf = perApp((app) => new Forwarder(app));
