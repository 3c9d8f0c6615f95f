export default {
  'NOTIFICATION.expiringApiKeys': 'API keys that expire within 30 days: %{subject}',
};
