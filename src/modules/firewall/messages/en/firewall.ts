export default {
  'FIREWALL.INDEFINITE': 'Indefinite',
  'FIREWALL.EXPIRED': 'Expired',
  'FIREWALL.UNKNOWN': 'unknown',
  'FIREWALL.NO_REASON': 'No Reason Provided',
  'API.IP_BLACKLIST_ALREADY_EXISTS': 'This address is already on the blacklist',
  'API.WOULD_BLOCK_YOURSELF': 'This rule would lock you out: your own address is %{ip}',
  'FIREWALL.PAST_EXPIRY': 'The rule will have expired, so it will block nothing.',
};
