import { join } from 'node:path';
import { WRITE_WAIT_MS, type Driver, type Store } from './database';
import { isDatabaseBusy } from './faults';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';
import type { Turn } from './turn';
import { WriteQueue } from './write-queue';

export const SQLITE_FILE = 'haven.sqlite';

const CHECK_WAIT_MS = 2000;
/** Anyone may ask whether the server is ready, so a trial write vouches for this long. */
const CHECK_HOLDS_MS = 1000;

function storeOf(driver: Driver): Store {
  const queue = new WriteQueue(driver);
  let checkedAt = -Infinity;
  async function tryWriting(turn: Turn): Promise<void> {
    await driver.touch(turn.db);
    // Most writes need the commit lock too.
    await turn.finishEarly();
  }
  return {
    ...driver,
    write: (run, company = 'together') => queue.add(run, company, WRITE_WAIT_MS),
    transaction: (run) => queue.add(({ db }) => run(db), 'alone', WRITE_WAIT_MS),
    async checkWriting() {
      if (performance.now() - checkedAt < CHECK_HOLDS_MS || (await driver.isWriterAtWork())) return;
      try {
        await queue.add(tryWriting, 'apart', CHECK_WAIT_MS);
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
