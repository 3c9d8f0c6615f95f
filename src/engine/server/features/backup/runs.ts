/** The record of scheduled backups, and when the next one is due. */
import { Cron } from 'croner';
import type { Db, Stored } from '../../store/database';

export type Run = Stored<'backupRun'>;

const RETRY_MS = 3600_000;

const newestFirst = (db: Db) => db.selectFrom('backupRun').selectAll().orderBy('id', 'desc');

export const latestRuns = (db: Db, limit: number): Promise<Run[]> => newestFirst(db).limit(limit).execute();

export const lastGoodRun = (db: Db): Promise<Run | undefined> =>
  newestFirst(db).where('error', 'is', null).limit(1).executeTakeFirst();

/**
 * The first backup is due at once, and so is one whose time passed while no server ran.
 * One that stored nothing is tried again after an hour, if the schedule does not come round sooner.
 */
export function dueAt(schedule: string, latest: Pick<Run, 'startedAt' | 'file'> | undefined): number {
  if (!latest) return 0;
  const started = new Date(latest.startedAt);
  const next = new Cron(schedule).nextRun(started)?.getTime() ?? Infinity;
  return latest.file ? next : Math.min(next, started.getTime() + RETRY_MS);
}
