export default {
  'WHITELIST.REFUSED': 'Your IP address is not whitelisted',
  'WHITELIST.REFUSED_WHY': 'Your company allows its accounts in from listed addresses only.',
  'WHITELIST.YOUR_ADDRESS': 'Your address:',
  'WHITELIST.WHOM_TO_ASK':
    'Ask an administrator at %{group} to add it, or a colleague who works from a listed address.',
  'WHITELIST.LOGOUT': 'Logout',

  'API.INVALID_CLIENT_IP': 'Invalid client IP',
};
