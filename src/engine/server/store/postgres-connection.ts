import type pg from 'pg';
import { PlanNames } from './kept-plans';
import { sever } from './postgres-session';

const READ_MS = 120_000;
/** A statement of a migration may rewrite a large table. */
const WRITE_STATEMENT_MS = 3_600_000;
const HEARTBEAT_MS = 500;

/** One connection of the pool. Each statement has a deadline, and a transaction shows that its server is alive. */
export class Connection {
  readonly #plans = new PlanNames();
  #heartbeat?: NodeJS.Timeout;
  #underWay = 0;

  constructor(private readonly client: pg.PoolClient) {}

  /** For Kysely, which reads through it. The only transaction that it opens is a backup's. */
  query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (text === 'begin' || this.#heartbeat) return this.inWrite(text, values);
    return this.#run({ name: this.#plans.of(text), text, values }, READ_MS);
  }

  inWrite(text: string, values: readonly unknown[] = [], keepsPlans = false): Promise<pg.QueryResult> {
    this.#heartbeat ??= setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
    const name = keepsPlans ? this.#plans.of(text) : undefined;
    return this.#run({ name, text, values: values as unknown[] }, WRITE_STATEMENT_MS);
  }

  /** Rolls back. A connection that cannot is not used again. */
  async abandon(): Promise<void> {
    await this.inWrite('rollback').then(
      () => this.release(),
      () => this.release(true),
    );
  }

  release(isBroken = false): void {
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    this.client.release(isBroken);
  }

  #beat(): void {
    // A lost connection fails the transaction's own next statement.
    if (this.#underWay === 0) this.#run({ text: 'select' }, READ_MS).catch(() => undefined);
  }

  async #run(query: pg.QueryConfig, deadlineMs: number): Promise<pg.QueryResult> {
    const timer = setTimeout(sever, deadlineMs, this.client);
    this.#underWay += 1;
    try {
      return await this.client.query(query);
    } finally {
      this.#underWay -= 1;
      clearTimeout(timer);
    }
  }
}

export function connectionsOf(pool: pg.Pool): () => Promise<Connection> {
  const connections = new WeakMap<pg.PoolClient, Connection>();
  return async () => {
    const client = await pool.connect();
    const connection = connections.get(client) ?? new Connection(client);
    connections.set(client, connection);
    return connection;
  };
}
