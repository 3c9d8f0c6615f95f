export default {
  'API.IP_BLOCKED': 'Your address, %{ip}, is blocked. Please contact an administrator.',

  'API.SCANNERS_NOT_ALLOWED': 'Scanners and bots are not allowed',
};
