export default {
  'BACKUPS.TITLE': 'Backups',
  'BACKUPS.LAST_GOOD': 'Last good backup: %{time}',
  'BACKUPS.NONE_GOOD': 'There is no good scheduled backup yet',
  'BACKUPS.NEXT': 'The next is due at %{time}. Up to %{keep} are kept.',
  'BACKUPS.NO_SCHEDULE':
    'No backups are scheduled. Set BACKUP_SCHEDULE and BACKUP_RECIPIENT on the server. Those made with the backup command are not listed here.',
  'BACKUPS.NOW': 'Back up now',
  'BACKUPS.RUNNING': 'Backing up…',
  'BACKUPS.CHECKED': 'Checked',
  'BACKUPS.INCOMPLETE': 'Incomplete',
  'BACKUPS.FAILED': 'Failed',
  'BACKUPS.PRUNED': 'Removed as old',
  'API.NO_BACKUP_SCHEDULE': 'No backups are scheduled on this server',
};
