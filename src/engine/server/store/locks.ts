import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

export type Release = () => Promise<void>;

/** Named locks among all the processes of one installation. A process that dies, in any way, gives its locks up. */
export interface Locks {
  /** Nothing, while another process holds the lock. */
  take(name: string): Promise<Release | undefined>;
  isTaken(name: string): Promise<boolean>;
}

export const LOCKS_FOLDER = 'locks';

/** The system's file locks, which Node does not offer but SQLite does: each lock is an empty database. */
export function folderLocks(dataDir: string): Locks {
  async function take(name: string): Promise<Release | undefined> {
    mkdirSync(join(dataDir, LOCKS_FOLDER), { recursive: true, mode: 0o700 });
    const file = new Database(join(dataDir, LOCKS_FOLDER, name), { timeout: 0 });
    try {
      // With the journal in memory nothing is written, so a full disk is no obstacle.
      file.exec('pragma journal_mode = memory; begin exclusive');
      return async () => void file.close();
    } catch (error) {
      file.close();
      if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined;
      throw error;
    }
  }
  return {
    take,
    async isTaken(name) {
      const release = await take(name);
      await release?.();
      return !release;
    },
  };
}
