export default {
  'NOTIFICATION.TITLE': 'Notifications',
  'NOTIFICATION.UNREAD_COUNT': 'Notifications, unread: %{count}',
  'NOTIFICATION.NONE': 'No notifications',
  'NOTIFICATION.NEW': 'New',
  'NOTIFICATION.EARLIER': 'Show earlier notifications',
  'NOTIFICATION.READ_ALL': 'Mark all as read',
  'NOTIFICATION.comment': 'Commented on a journal entry',
  'NOTIFICATION.userAssigned': 'Has been assigned to you',
  'NOTIFICATION.therapistAssigned': 'Is now your therapist',
  'NOTIFICATION.invoice': 'Invoice %{subject} has been issued',
  'NOTIFICATION.payment': 'Invoice %{subject} has been paid',
  'NOTIFICATION.report': 'Your report is ready to download',
};
