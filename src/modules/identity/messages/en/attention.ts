export default {
  'ATTENTION.TITLE': 'Needs attention',
  'ATTENTION.UNKNOWN': 'This could not be checked just now. It will be tried again.',
  'NOTIFICATION.failedBackups': 'Backups that have failed in a row: %{subject}',
  'NOTIFICATION.stuckMessages': 'Messages that could not be delivered: %{subject}',
};
