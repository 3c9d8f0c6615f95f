export default {
  'NOTIFICATION.expiringLicenses': 'Licenses that expire within 30 days: %{subject}',
};
