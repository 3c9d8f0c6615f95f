export default {
  'NOTIFICATION.failingCollectors': 'Syslog collectors that cannot be reached: %{subject}',
};
