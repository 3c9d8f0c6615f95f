import { AsyncLocalStorage } from 'node:async_hooks';
import { join } from 'node:path';
import type { Store } from './database';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

export const SQLITE_FILE = 'haven.sqlite';

/** Queues transactions: SQLite's one writer must not interleave two, and waiting ones must not drain PostgreSQL's pool. */
function oneAtATime(store: Store): Store {
  const inside = new AsyncLocalStorage<{ open: boolean }>();
  let last: Promise<unknown> = Promise.resolve();
  let queued = 0;
  return {
    ...store,
    transaction(run) {
      if (inside.getStore()?.open)
        throw new Error('A write inside a write would wait for itself; pass the work along.');
      const state = { open: true };
      const end = (): void => {
        state.open = false;
        // Tracking the context slows every promise of the process, reads included.
        if (--queued === 0) inside.disable();
      };
      queued += 1;
      const result = last.then(() => inside.run(state, () => store.transaction(run)).finally(end));
      last = result.catch(() => undefined);
      return result;
    },
    close: () => last.then(() => store.close()),
  };
}

export function openStore(where: { DATABASE_URL?: string; DATA_DIR: string }, onError: (error: Error) => void): Store {
  const { DATABASE_URL, DATA_DIR } = where;
  return oneAtATime(DATABASE_URL ? openPostgres(DATABASE_URL, onError) : openSqlite(join(DATA_DIR, SQLITE_FILE)));
}
