import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { PlanNames } from './kept-plans';
import { sever } from './postgres-session';

const READ_MS = 120_000;
/** A statement of a migration may rewrite a large table. */
const WRITE_STATEMENT_MS = 3_600_000;
const HEARTBEAT_MS = 500;

/** One connection of the pool. Each statement has a deadline, and a transaction shows that its server is alive. */
class Connection {
  readonly #plans = new PlanNames();
  #heartbeat?: NodeJS.Timeout;
  #underWay = 0;

  constructor(private readonly client: pg.PoolClient) {}

  query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (text === 'begin') this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
    if (this.#heartbeat) return this.#run({ text, values }, WRITE_STATEMENT_MS);
    // Not in a transaction, which can fill a table: a plan for the empty one would then be run on it again and again.
    return this.#run({ name: this.#plans.of(text), text, values }, READ_MS);
  }

  release(): void {
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    this.client.release();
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

export function connectionsOf(pool: pg.Pool): PostgresPool {
  const connections = new WeakMap<pg.PoolClient, Connection>();
  return {
    async connect() {
      const client = await pool.connect();
      if (!connections.has(client)) connections.set(client, new Connection(client));
      return connections.get(client) as unknown as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}
