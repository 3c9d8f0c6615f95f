import { allows, type Reader } from 'haven-console/server';
import type { Concern } from './concern';

/** The runs since the last good one. Once the schedule is taken away, they are no longer news. */
async function failures({ app, db }: Reader): Promise<{ count: number; since: number }> {
  if (!app.settings.BACKUP_SCHEDULE) return { count: 0, since: 0 };
  const runs = db.selectFrom('backupRun');
  const good = await runs.select('id').where('error', 'is', null).orderBy('id', 'desc').limit(1).executeTakeFirst();
  const since = good?.id ?? 0;
  const later = runs.select(({ fn }) => fn.countAll<number>().as('count')).where('id', '>', since);
  return { ...(await later.executeTakeFirstOrThrow()), since };
}

export const failedBackups: Concern = {
  kind: 'failedBackups',
  text: 'Backups that have failed in a row: %{subject}',
  isFor: ({ actor }) => allows(actor, 'administrator'),
  look: async (reader) => ({ count: (await failures(reader)).count, link: '/backups' }),
  // An outage is one case, however many runs it lasts.
  async cases(reader) {
    const { count, since } = await failures(reader);
    return count > 0 ? [`after ${since}`] : [];
  },
};
