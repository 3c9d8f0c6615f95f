import { Cron } from 'croner';
import { perApp, type App } from '../../core/app';
import { conflict } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { recordEvent } from '../../core/work';
import { BACKUP_LOCK } from '../../resource/stored-files';
import { dueAt, lastGoodRun, latestRuns } from './runs';
import { READERS, settingConflicts } from './settings';

const JOB = 'scheduled-backup';
const SHOWN_RUNS = 20;

const stateOf = perApp((): { timer?: Cron; isAskedFor?: boolean; isRunning?: boolean } => ({}));

async function backUpIfDue(app: App): Promise<void> {
  const schedule = app.settings.BACKUP_SCHEDULE;
  if (!schedule) return;
  const state = stateOf(app);
  const [latest] = await latestRuns(app.store.db, 1);
  if (!state.isAskedFor && dueAt(schedule, latest) > Date.now()) return;
  Object.assign(state, { isAskedFor: false, isRunning: true });
  try {
    await (await import('./scheduled')).runScheduledBackup(app);
  } finally {
    state.isRunning = false;
  }
}

export const backups = withOperations('backups', {
  handlers: {
    async backupStatus({ app, db }) {
      const { BACKUP_SCHEDULE: schedule, BACKUP_KEEP: keep } = app.settings;
      const { isAskedFor, isRunning } = stateOf(app);
      const runs = await latestRuns(db, SHOWN_RUNS);
      const next = schedule ? Math.max(Date.now(), dueAt(schedule, runs[0])) : Infinity;
      return {
        schedule: schedule ?? null,
        keep,
        nextAt: Number.isFinite(next) ? new Date(next).toISOString() : null,
        isRunning: Boolean(isAskedFor || isRunning) || (await app.locks.isTaken(BACKUP_LOCK)),
        lastGood: await lastGoodRun(db),
        runs,
      };
    },

    async backUpNow(call) {
      if (!call.app.settings.BACKUP_SCHEDULE) throw conflict('NO_BACKUP_SCHEDULE');
      await recordEvent(call, { action: 'export', category: 'operations', description: 'Asked for a backup' });
      stateOf(call.app).isAskedFor = true;
      void call.app.jobs.wake(JOB);
    },
  },
  settings: READERS,
  settingConflicts,
  // The timer wakes the job on the second. The interval is for a retry, and for a clock that has jumped.
  jobs: [{ name: JOB, everySeconds: 60, run: backUpIfDue }],
  async start(app) {
    const { BACKUP_RECIPIENT, BACKUP_SCHEDULE } = app.settings;
    if (BACKUP_RECIPIENT.length > 0) (await import('./age')).encrypterFor(BACKUP_RECIPIENT);
    if (BACKUP_SCHEDULE) stateOf(app).timer = new Cron(BACKUP_SCHEDULE, { unref: true }, () => void app.jobs.wake(JOB));
  },
  stop: async (app) => stateOf(app).timer?.stop(),
});
