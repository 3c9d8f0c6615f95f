import type { Driver } from './database';
import { isCollision, isDatabaseBusy, isDatabaseOut, isRefusedCommit } from './faults';
import type { Company, Patience, Transaction } from './transaction';
import { Turn, type Finisher, type Host, type Leftover } from './turn';

/** PostgreSQL slows down for everyone once a transaction has more than 64 savepoints that wrote. */
const MAX_WRITES = 32;
/** The first write's answer waits for the last write, and on SQLite so does every other request. */
const MAX_GATHERING_MS = 25;

/** A write that waits to be stored. */
export interface Pending extends Patience {
  company: Company;
  run(turn: Turn): Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

export interface Source {
  /** The next write that may share a commit, if one is waiting. */
  follower(): Pending | undefined;
  /** Puts back a write that has been undone. */
  again(pending: Pending, company: Company): void;
}

type Outcome = { value: unknown } | { error: unknown };

interface Member {
  pending: Pending;
  turn: Turn;
  outcome: Outcome;
}

/**
 * Writes that share a transaction. Each is undone by itself if it fails. None is answered before the commit, not even
 * a refused one, whose refusal may rest on a neighbour's rows.
 */
export class CommitGroup {
  /** When it last got on, by `performance.now()`. */
  movedAt = performance.now();
  readonly company: Company;
  readonly #members: Member[] = [];
  #leftovers: Leftover[] = [];
  #isOpen: boolean;
  #attempts = 0;

  constructor(
    private readonly driver: Driver,
    private readonly source: Source,
    private readonly leader: Pending,
  ) {
    this.company = leader.company;
    this.#isOpen = leader.company === 'together';
  }

  /** Never rejects: each write is answered, or put back. */
  async run(): Promise<void> {
    const { driver, leader, company } = this;
    const transaction = await driver.begin(company, leader).catch(leader.reject);
    if (!transaction) return;
    const host: Host = {
      transaction,
      company,
      grammar: driver.grammar,
      close: () => void (this.#isOpen = false),
      finishEarly: (turn) => this.#finishEarly(host, turn),
    };
    let isCommitting = false;
    try {
      await this.#gather(host);
      if (this.#leftovers.length > 0) await this.#finish(transaction, new Turn(host), this.#leftovers);
      isCommitting = true;
      await transaction.commit();
    } catch (error) {
      // The first fault is the one to tell of.
      await transaction.rollBack(error).catch(() => undefined);
      return this.#fail(error as Error, isCommitting && !isRefusedCommit(error as Error));
    }
    for (const { pending, turn, outcome } of this.#members) {
      turn.end();
      if ('value' in outcome) pending.resolve(outcome.value);
      else pending.reject(outcome.error);
    }
  }

  async #gather(host: Host): Promise<void> {
    const until = performance.now() + MAX_GATHERING_MS;
    for (let pending: Pending | undefined = this.leader; pending;) {
      this.movedAt = performance.now();
      await this.#attempt(host, pending);
      this.movedAt = performance.now();
      const hasRoom = this.#isOpen && this.#members.length < MAX_WRITES && this.movedAt < until;
      pending = hasRoom ? this.source.follower() : undefined;
    }
  }

  /** Throws if nothing is left to commit. */
  async #attempt(host: Host, pending: Pending): Promise<void> {
    const turn = new Turn(host);
    this.#attempts += 1;
    try {
      if (pending !== this.leader) await host.transaction.mark();
      const value = await pending.run(turn);
      if (turn.collision) throw turn.collision;
      if (turn.isBegun) await host.transaction.keep();
      this.#leftovers.push(...turn.leftovers);
      this.#members.push({ pending, turn, outcome: { value } });
    } catch (error) {
      turn.rolledBack();
      const next = this.#companyAfter(turn.collision ?? error);
      try {
        if (pending === this.leader) throw error;
        if (turn.isBegun) await host.transaction.undo();
      } catch {
        if (next) this.source.again(pending, next);
        else pending.reject(turn.collision ?? error);
        throw error;
      }
      if (!next) return void this.#members.push({ pending, turn, outcome: { error } });
      // What it ran into may be waiting for this commit.
      host.close();
      this.source.again(pending, next);
    }
  }

  /** In what company a write tries again that has run into another. Each step leaves less to run into. */
  #companyAfter(error: unknown): Company | undefined {
    if (this.driver.dialect === 'sqlite' || this.company === 'alone') return undefined;
    if (!(error instanceof Error) || !isCollision(error)) return undefined;
    if (!isDatabaseBusy(error)) return 'alone';
    return this.company === 'together' ? 'apart' : undefined;
  }

  async #finish(transaction: Transaction, { db }: Turn, leftovers: Leftover[]): Promise<void> {
    await transaction.locking?.takeCommitLock();
    for (const finish of new Set(leftovers.map((leftover) => leftover.finish))) {
      const items = leftovers.flatMap((leftover) => (leftover.finish === finish ? [leftover.item] : []));
      await (finish as Finisher<unknown>)(db, items);
    }
  }

  /** The earlier writes' leftovers go first, and are due again if this one is undone. */
  async #finishEarly(host: Host, turn: Turn): Promise<void> {
    host.close();
    const earlier = this.#leftovers.splice(0);
    turn.onRollback(() => void this.#leftovers.unshift(...earlier));
    await this.#finish(host.transaction, turn, [...earlier, ...turn.leftovers.splice(0)]);
  }

  /** Whose fault it was is not known, so each write gets a transaction of its own to show it. */
  #fail(error: Error, mayBeCommitted: boolean): void {
    if (this.#members.length === 0) return;
    const isHopeless = mayBeCommitted || isDatabaseOut(error) || isDatabaseBusy(error);
    const next = isHopeless ? undefined : this.#attempts > 1 ? 'apart' : this.#companyAfter(error);
    for (const { pending, turn } of this.#members) {
      if (mayBeCommitted) turn.end();
      else turn.rolledBack();
      if (next) this.source.again(pending, next);
      else pending.reject(error);
    }
  }
}
