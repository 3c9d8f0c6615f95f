import { setTimeout as pause } from 'node:timers/promises';
import type { CompiledQuery, QueryResult } from 'kysely';
import { isDatabaseBusy } from './faults';
import type { Connection } from './postgres-connection';
import { COMMIT_LOCK, guardLocks, TRY_ALONE, WRITER_LOCKS } from './postgres-locks';
import type { Company, Guard, Locking, Patience, Transaction } from './transaction';

/** A write that shares its commit must not keep the others waiting. Past this it leaves them, and waits apart. */
const SHARED_WAIT_MS = 100;

/** While a write waits to be alone, every later one waits behind it. So it steps back now and then. */
const ALONE_WAIT_MS = 250;
const ALONE_PAUSE_MS = 500;

const waitAtMost = (ms: number): string => `set local lock_timeout = ${Math.max(1, Math.ceil(ms))}`;

/** Here a broken reference is one write's fault, and no wait for a row is left for when the commit lock is held. */
const CHECK_REFERENCES = 'set constraints all immediate; set constraints all deferred';

const SAVEPOINT = 'savepoint "write"';

const COUNTS_ROWS = new Set(['INSERT', 'UPDATE', 'DELETE', 'MERGE']);

class PostgresTransaction implements Transaction, Locking {
  readonly locking = this;

  constructor(
    private readonly connection: Connection,
    private readonly company: Company,
    private readonly patienceMs: number,
  ) {}

  async execute<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // A long write can fill a table, and a plan for the empty one would then be run on it again and again.
    const { command, rowCount, rows } = await this.connection.inWrite(sql, parameters, this.company === 'together');
    return { rows: rows ?? [], numAffectedRows: COUNTS_ROWS.has(command) ? BigInt(rowCount ?? 0) : undefined };
  }

  /** The savepoint came with the statement before, which saves a round trip. */
  async mark(): Promise<void> {}

  async keep(): Promise<void> {
    const savepoint = `release "write"; ${SAVEPOINT}`;
    await this.connection.inWrite(this.company === 'together' ? `${CHECK_REFERENCES}; ${savepoint}` : CHECK_REFERENCES);
  }

  async undo(): Promise<void> {
    await this.connection.inWrite('rollback to "write"');
  }

  async commit(): Promise<void> {
    const { command } = await this.connection.inWrite('commit');
    // PostgreSQL answers the commit of a failed transaction without an error.
    if (command !== 'COMMIT') throw Object.assign(new Error('The transaction had failed'), { code: '40000' });
    this.connection.release();
  }

  rollBack(): Promise<void> {
    return this.connection.abandon();
  }

  async guard(guard: Guard): Promise<void> {
    await this.connection.inWrite(guardLocks(guard));
  }

  async tryAlone(): Promise<boolean> {
    return (await this.connection.inWrite(TRY_ALONE)).rows[0]?.granted === true;
  }

  async takeCommitLock(): Promise<void> {
    await this.connection.inWrite(`${waitAtMost(this.patienceMs)}; ${COMMIT_LOCK}`);
  }
}

/** Every write holds the writers' lock: shared, or by itself if it is to be alone. */
export async function beginOn(
  connect: () => Promise<Connection>,
  company: Company,
  { deadline, patienceMs }: Patience,
): Promise<Transaction> {
  for (;;) {
    const connection = await connect();
    const left = deadline - performance.now();
    const steps =
      company === 'alone'
        ? [waitAtMost(Math.min(left, ALONE_WAIT_MS)), WRITER_LOCKS.alone, waitAtMost(patienceMs)]
        : [waitAtMost(left), WRITER_LOCKS.shared, waitAtMost(company === 'together' ? SHARED_WAIT_MS : patienceMs)];
    if (company === 'together') steps.push(SAVEPOINT);
    try {
      await connection.inWrite(['begin', ...steps].join('; '));
      return new PostgresTransaction(connection, company, patienceMs);
    } catch (error) {
      await connection.abandon();
      if (!isDatabaseBusy(error as Error) || performance.now() + ALONE_PAUSE_MS >= deadline) throw error;
      await pause(ALONE_PAUSE_MS);
    }
  }
}
