export default {
  'NOTIFICATION.TITLE': 'Notifications',
  'NOTIFICATION.UNREAD_COUNT': 'Notifications, unread: %{count}',
  'NOTIFICATION.NONE': 'No notifications',
  'NOTIFICATION.NEW': 'New',
  'NOTIFICATION.EARLIER': 'Show earlier notifications',
  'NOTIFICATION.READ_ALL': 'Mark all as read',
};
