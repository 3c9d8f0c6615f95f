import { AsyncLocalStorage } from 'node:async_hooks';
import { join } from 'node:path';
import { WRITE_WAIT_MS, type Db, type Driver, type Store } from './database';
import { DatabaseBusy, isDatabaseBusy } from './faults';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

export const SQLITE_FILE = 'haven.sqlite';

const CHECK_WAIT_MS = 2000;
/** Anyone may ask whether the server is ready, so a trial write vouches for this long. */
const CHECK_HOLDS_MS = 1000;

/** SQLite's one writer must not interleave two transactions, and waiting ones must not drain PostgreSQL's pool. */
class WriteQueue {
  readonly #inside = new AsyncLocalStorage<{ open: boolean }>();
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  constructor(private readonly driver: Driver) {}

  /** A transaction whose turn has not come within `patienceMs` is refused, and never begun. */
  add<T>(run: (db: Db) => Promise<T>, patienceMs: number): Promise<T> {
    if (this.#inside.getStore()?.open)
      throw new Error('A write inside a write would wait for itself; pass the work along.');
    const deadline = performance.now() + patienceMs;
    const state = { open: true };
    this.#length += 1;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        state.open = false;
        reject(new DatabaseBusy());
      }, patienceMs);
      const begin = async (): Promise<T> => {
        clearTimeout(timer);
        if (!state.open) throw new DatabaseBusy();
        return this.#inside.run(state, () => this.driver.transact(run, deadline - performance.now()));
      };
      const end = (): void => {
        state.open = false;
        // Tracking the context slows every promise of the process, reads included.
        if (--this.#length === 0) this.#inside.disable();
      };
      this.#last = this.#last.then(begin).finally(end).then(resolve, reject);
    });
  }

  async drain(): Promise<void> {
    await this.#last;
  }
}

function storeOf(driver: Driver): Store {
  const queue = new WriteQueue(driver);
  let checkedAt = -Infinity;
  return {
    ...driver,
    transaction: (run) => queue.add(run, WRITE_WAIT_MS),
    async checkWriting() {
      if (performance.now() - checkedAt < CHECK_HOLDS_MS || (await driver.isWriterAtWork())) return;
      try {
        await queue.add(driver.touch, CHECK_WAIT_MS);
        checkedAt = performance.now();
      } catch (error) {
        if (!isDatabaseBusy(error as Error) || !(await driver.isWriterAtWork())) throw error;
      }
    },
    close: () => queue.drain().then(() => driver.close()),
  };
}

export function openStore(where: { DATABASE_URL?: string; DATA_DIR: string }, onError: (error: Error) => void): Store {
  const { DATABASE_URL, DATA_DIR } = where;
  return storeOf(DATABASE_URL ? openPostgres(DATABASE_URL, onError) : openSqlite(join(DATA_DIR, SQLITE_FILE), onError));
}
