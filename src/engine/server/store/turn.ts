import type { CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './database';
import { Collision, isCollision } from './faults';
import { dbOver, type Company, type Grammar, type Locking, type Transaction } from './transaction';

/** PostgreSQL has room for a few thousand locks in all, so a write that wants more ids takes their whole name. */
const MAX_GUARDED_IDS = 32;

/** Gets what all the writes of a commit have left for it, in their order. */
export type Finisher<Item> = (db: Db, items: Item[]) => Promise<void>;

export interface Leftover {
  finish: Finisher<never>;
  item: unknown;
}

/** What a turn needs of the commit that it is part of. */
export interface Host {
  transaction: Transaction;
  company: Company;
  grammar: Grammar;
  /** Takes no further write. */
  close(): void;
  finishEarly(turn: Turn): Promise<void>;
}

const turns = new WeakMap<Db, Turn>();

/** The write that this connection belongs to, if it is a write's. */
export const turnOf = (db: Db): Turn | undefined => turns.get(db);

/** One attempt at one write. */
export class Turn {
  readonly db: Db;
  readonly leftovers: Leftover[] = [];
  /** Whether the database holds anything of it, be it only a lock. */
  isBegun = false;
  /** Noted here, since the write's own code may catch it. */
  collision?: Error;
  readonly #guarded = new Map<string, Set<string> | 'all'>();
  readonly #onRollback: (() => void)[] = [];
  #isAlone = false;
  #isOver = false;

  constructor(private readonly host: Host) {
    this.#forgetLocks();
    this.db = dbOver(host.grammar, <Row>(query: CompiledQuery): Promise<QueryResult<Row>> => {
      // Going back to a savepoint of its own gives up the locks that were taken since.
      if (query.sql.startsWith('rollback')) this.#forgetLocks();
      return this.#use(() => host.transaction.execute<Row>(query));
    });
    turns.set(this.db, this);
  }

  /** Whether other writes may be running, so that what this one reads can change. */
  get hasRivals(): boolean {
    return !this.#isAlone;
  }

  async guard(name: string, ids: (string | number)[]): Promise<void> {
    const held = this.#guarded.get(name) ?? new Set<string>();
    if (this.#isAlone || held === 'all') return;
    const wanted = [...new Set(ids.map(String))].filter((id) => !held.has(id));
    if (ids.length > 0 && wanted.length === 0) return;
    const isWhole = ids.length === 0 || held.size + wanted.length > MAX_GUARDED_IDS;
    await this.#lock((locking) => locking.guard(isWhole ? { name } : { name, ids: wanted }));
    this.#guarded.set(name, isWhole ? 'all' : new Set([...held, ...wanted]));
  }

  /** Waiting here would hold up the very writes that it waits for, so it starts again instead. */
  async guardEverything(): Promise<void> {
    if (this.#isAlone) return;
    if (!(await this.#lock((locking) => locking.tryAlone()))) throw this.collide();
    this.#isAlone = true;
    this.host.close();
  }

  /** For a write that finds another has got in its way. It is undone, and runs again alone. */
  collide(): Error {
    return (this.collision ??= new Collision());
  }

  /** `finish` runs once, just before the commit. No other commit that has anything to finish comes in between. */
  atCommit<Item>(finish: Finisher<Item>, item: Item): void {
    this.leftovers.push({ finish, item });
  }

  /** Finishes now what was left for the commit so far. Other commits then wait for this one. */
  finishEarly(): Promise<void> {
    return this.#use(() => this.host.finishEarly(this));
  }

  onRollback(action: () => void): void {
    this.#onRollback.push(action);
  }

  end(): void {
    this.#isOver = true;
  }

  rolledBack(): void {
    this.end();
    for (const action of this.#onRollback.splice(0)) action();
  }

  #forgetLocks(): void {
    this.#guarded.clear();
    this.#isAlone = this.host.company === 'alone' || !this.host.transaction.locking;
  }

  #lock<T>(take: (locking: Locking) => Promise<T>): Promise<T> {
    return this.#use(() => take(this.host.transaction.locking as Locking));
  }

  async #use<T>(step: () => Promise<T>): Promise<T> {
    // A straggler's statement would become part of somebody else's write.
    if (this.#isOver) throw new Error('This write has ended, and its connection with it.');
    this.isBegun = true;
    try {
      return await step();
    } catch (error) {
      if (this.hasRivals && isCollision(error as Error)) this.collision ??= error as Error;
      throw error;
    }
  }
}
