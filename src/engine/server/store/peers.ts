import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import pg from 'pg';
import type { Locks, Release } from './locks';
import { END_FROZEN_HOLDERS, NAMED_LOCKS } from './postgres-locks';
import { ANSWER_MS, setUpSession } from './postgres-session';

const CHANNEL = 'haven';
/** A notification holds less than 8,000 bytes. */
const PART_LENGTH = 7800;
const MAX_UNSENT_PARTS = 10_000;
const PULSE_MS = 1000;
/** A lock that every process shares while it is connected. */
const PRESENCE = "hashtext('haven presence')";

/** pg gives its time-outs no code. */
const isSilence = ({ message }: Error): boolean => /^(Query read timeout|timeout expired)/.test(message);

interface PeerEvents {
  message: [text: string];
  lost: [error: Error];
  /** The database keeps its connections open, and does not answer. */
  silent: [];
  /** The connection is back. Whatever was said meanwhile has been missed. */
  rejoined: [];
}

/** The servers that share one PostgreSQL, reached over one connection: LISTEN and NOTIFY, and advisory locks. */
export class Peers extends EventEmitter<PeerEvents> implements Locks {
  readonly #self = randomUUID();
  readonly #arriving = new Map<string, string>();
  #client?: pg.Client;
  #unsent: string[] = [];
  #last: Promise<unknown> = Promise.resolve();
  #pulse?: NodeJS.Timeout;
  #closed = false;

  constructor(private readonly connectionString: string) {
    super();
  }

  get isConnected(): boolean {
    return this.#client !== undefined;
  }

  async open(): Promise<this> {
    await this.#connect();
    this.#schedulePulse();
    return this;
  }

  /** Sends ASCII text of any length to the others, in order. What cannot be sent now is sent after reconnecting. */
  tell(text: string): void {
    if (this.#unsent.length >= MAX_UNSENT_PARTS) return;
    for (let start = 0; start < text.length; start += PART_LENGTH) {
      const left = Math.max(0, text.length - start - PART_LENGTH);
      this.#unsent.push(`${this.#self} ${left} ${text.slice(start, start + PART_LENGTH)}`);
    }
    void this.#inTurn(() => this.#flush());
  }

  async take(name: string): Promise<Release | undefined> {
    const holder = this.#client;
    if (!(await this.#ask('pg_try_advisory_lock', name))) return undefined;
    // A lock ends with its connection, so after a reconnection there is nothing to give back.
    return async () => {
      if (this.#client === holder) await this.#ask('pg_advisory_unlock', name).catch(() => undefined);
    };
  }

  async isTaken(name: string): Promise<boolean> {
    return !(await this.#ask('pg_try_advisory_xact_lock_shared', name));
  }

  async isAlone(): Promise<boolean> {
    const asked = await this.#inTurn(() => this.#query(`select pg_try_advisory_xact_lock(${PRESENCE}) as "granted"`));
    return asked.rows[0]?.granted === true;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#pulse);
    await this.#inTurn(async () => {
      const client = this.#client;
      this.#client = undefined;
      await client?.end();
    });
  }

  async #connect(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.connectionString,
      connectionTimeoutMillis: ANSWER_MS,
      query_timeout: ANSWER_MS,
    });
    client.on('error', (error) => this.#drop(client, error));
    client.on('notification', ({ payload = '' }) => this.#receive(payload));
    try {
      await client.connect();
      await setUpSession(client);
      await client.query(`listen ${CHANNEL}`);
      await client.query(`select pg_advisory_lock_shared(${PRESENCE})`);
    } catch (error) {
      client.end().catch(() => undefined);
      if (isSilence(error as Error)) this.emit('silent');
      throw error;
    }
    this.#client = client;
  }

  #drop(client: pg.Client, error: Error): void {
    if (this.#client !== client) return;
    this.#client = undefined;
    this.#arriving.clear();
    client.end().catch(() => undefined);
    this.emit('lost', error);
    if (isSilence(error)) this.emit('silent');
  }

  /** A connection that only listens would never learn that it is dead, and would itself be taken for frozen. */
  #schedulePulse(): void {
    const pulse = async (): Promise<void> => {
      if (this.#client) return void (await this.#query(END_FROZEN_HOLDERS));
      await this.#connect();
      this.emit('rejoined');
      await this.#flush();
    };
    const again = (): void => this.#schedulePulse();
    if (!this.#closed) this.#pulse = setTimeout(() => this.#inTurn(pulse).then(again, again), PULSE_MS).unref();
  }

  #receive(payload: string): void {
    const [sender = '', left, part = ''] = payload.split(' ');
    if (sender === this.#self) return;
    const text = (this.#arriving.get(sender) ?? '') + part;
    if (left !== '0') return void this.#arriving.set(sender, text);
    this.#arriving.delete(sender);
    this.emit('message', text);
  }

  /** One statement, so that all the parts of a message arrive or none does. */
  async #flush(): Promise<void> {
    if (!this.#client || this.#unsent.length === 0) return;
    const parts = this.#unsent.splice(0);
    await this.#query('select pg_notify($1, part) from unnest($2::text[]) as part', [CHANNEL, parts]).catch(() => {
      this.#unsent = parts.concat(this.#unsent);
    });
  }

  async #ask(lockFunction: string, name: string): Promise<boolean> {
    const statement = `select ${lockFunction}($1, hashtext($2)) as "granted"`;
    return (await this.#inTurn(() => this.#query(statement, [NAMED_LOCKS, name]))).rows[0]?.granted === true;
  }

  async #query(statement: string, values?: unknown[]): Promise<pg.QueryResult<{ granted?: boolean }>> {
    const client = this.#client;
    if (!client) throw new Error('Connection terminated, and not made again yet');
    return client.query(statement, values).catch((error: Error) => {
      this.#drop(client, error);
      throw error;
    });
  }

  #inTurn<T>(run: () => Promise<T>): Promise<T> {
    const result = this.#last.then(run);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
