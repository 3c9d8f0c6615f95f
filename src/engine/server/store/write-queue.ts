import { AsyncLocalStorage } from 'node:async_hooks';
import { CommitGroup, type Pending, type Source } from './commit-group';
import type { Driver } from './database';
import { DatabaseBusy } from './faults';
import type { Company } from './transaction';
import type { Turn } from './turn';

/** How many transactions of each kind one server keeps open on PostgreSQL. */
export const LANES: Record<Company, number> = { together: 4, apart: 4, alone: 1 };

/** Writes wait this long for a group that is not getting on, and then start another beside it. */
const STALL_MS = 10;

interface Waiting extends Pending {
  timer?: NodeJS.Timeout;
}

/** Gives each write its turn, and gathers those that arrive together into one commit. */
export class WriteQueue implements Source {
  readonly #inside = new AsyncLocalStorage<{ isRunning: boolean }>();
  readonly #waiting = new Set<Waiting>();
  readonly #groups = new Set<CommitGroup>();
  readonly #whenIdle: (() => void)[] = [];
  #watching = 0;
  #soon?: NodeJS.Immediate;
  #onStall?: NodeJS.Timeout;

  constructor(private readonly driver: Driver) {}

  /** A write whose turn has not come within `patienceMs` is refused, and never begun. */
  add<T>(work: (turn: Turn) => Promise<T>, company: Company, patienceMs: number): Promise<T> {
    if (this.#inside.getStore()?.isRunning)
      throw new Error('A write inside a write would wait for itself; pass the work along.');
    const run = (turn: Turn): Promise<T> => (this.#waiting.size > 0 ? work(turn) : this.#watched(work, turn));
    return new Promise<T>((resolve, reject) =>
      this.#enqueue({ run, company, patienceMs, deadline: 0, resolve: resolve as Pending['resolve'], reject }),
    );
  }

  follower(): Pending | undefined {
    for (const waiting of this.#waiting) {
      if (waiting.company === 'together') return this.#take(waiting);
      // With one writer, overtaking could keep it waiting for ever.
      if (this.driver.dialect === 'sqlite') break;
    }
    return undefined;
  }

  again(pending: Pending, company: Company): void {
    this.#enqueue({ ...pending, company });
  }

  async drain(): Promise<void> {
    if (this.#waiting.size + this.#groups.size > 0) await new Promise<void>((idle) => this.#whenIdle.push(idle));
  }

  /**
   * Lets `add` tell a write inside a write. Tracking the context slows every promise of the process, and such a mistake
   * shows without any load, so it is done only while nobody waits.
   */
  async #watched<T>(work: (turn: Turn) => Promise<T>, turn: Turn): Promise<T> {
    const state = { isRunning: true };
    this.#watching += 1;
    try {
      return await this.#inside.run(state, work, turn);
    } finally {
      state.isRunning = false;
      if (--this.#watching === 0) this.#inside.disable();
    }
  }

  #enqueue(waiting: Waiting): void {
    waiting.deadline = performance.now() + waiting.patienceMs;
    waiting.timer = setTimeout(() => {
      this.#take(waiting).reject(new DatabaseBusy());
      this.#dispatchSoon();
    }, waiting.patienceMs);
    this.#waiting.add(waiting);
    this.#dispatchSoon();
  }

  #take(waiting: Waiting): Waiting {
    clearTimeout(waiting.timer);
    this.#waiting.delete(waiting);
    return waiting;
  }

  /** After the requests that have already arrived, so that their writes are there to be gathered. */
  #dispatchSoon(): void {
    if (this.#soon) return;
    this.#soon = setImmediate(() => {
      this.#soon = undefined;
      this.#dispatch();
    });
  }

  #dispatch(): void {
    const full = new Set<Company>();
    for (const waiting of this.#waiting) {
      if (!full.has(waiting.company) && this.#hasLaneFor(waiting.company)) this.#start(this.#take(waiting));
      else full.add(waiting.company);
    }
    if (full.has('together') && this.driver.dialect === 'postgres' && !this.#onStall) {
      this.#onStall = setTimeout(() => {
        this.#onStall = undefined;
        this.#dispatchSoon();
      }, STALL_MS).unref();
    }
    if (this.#waiting.size + this.#groups.size > 0) return;
    for (const idle of this.#whenIdle.splice(0)) idle();
  }

  #hasLaneFor(company: Company): boolean {
    if (this.driver.dialect === 'sqlite') return this.#groups.size === 0;
    const alike = [...this.#groups].filter((group) => group.company === company);
    if (alike.length >= LANES[company]) return false;
    return company !== 'together' || alike.every(({ movedAt }) => performance.now() - movedAt >= STALL_MS);
  }

  #start(leader: Pending): void {
    const group = new CommitGroup(this.driver, this, leader);
    this.#groups.add(group);
    void group.run().finally(() => {
      this.#groups.delete(group);
      this.#dispatchSoon();
    });
  }
}
