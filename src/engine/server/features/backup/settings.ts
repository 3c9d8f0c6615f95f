import { resolve } from 'node:path';
import { Cron } from 'croner';
import { listOf, optional, orElse, textThat, wholeNumber } from '../../core/setting-readers';
import type { Conflict, Settings, SettingsOf } from '../../core/settings';

/** Croner also takes a single date, which is no schedule. */
function isSchedule(text: string): boolean {
  try {
    return !text.includes(':') && new Cron(text).nextRun() !== null;
  } catch {
    return false;
  }
}

export const READERS = {
  BACKUP_RECIPIENT: orElse(
    '',
    listOf(textThat((text) => /^age1[a-z\d]{58}$/.test(text), 'age public keys, which start with age1')),
  ),
  BACKUP_SCHEDULE: optional(textThat(isSchedule, 'a cron expression, such as "30 2 * * *"')),
  BACKUP_DIR: optional((text) => resolve(text)),
  BACKUP_KEEP: orElse('14', wholeNumber(1, 10_000)),
};

declare module '../../core/settings' {
  interface Settings extends SettingsOf<typeof READERS> {}
}

export const settingConflicts = ({ BACKUP_SCHEDULE, BACKUP_RECIPIENT }: Settings): Conflict[] => [
  BACKUP_SCHEDULE &&
    BACKUP_RECIPIENT.length === 0 &&
    'BACKUP_RECIPIENT is required with BACKUP_SCHEDULE, since a scheduled backup is always encrypted',
];
