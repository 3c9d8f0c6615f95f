export default {
  'ATTENTION.TITLE': 'Needs attention',
  'ATTENTION.UNKNOWN': 'This could not be checked just now. It will be tried again.',
  'NOTIFICATION.stuckMessages': 'Messages that could not be delivered: %{subject}',
};
