export default {
  'FIREWALL.INDEFINITE': 'Indefinite',
  'FIREWALL.EXPIRED': 'Expired',
  'FIREWALL.UNKNOWN': 'unknown',
  'FIREWALL.NO_REASON': 'No Reason Provided',
  'API.IP_BLACKLIST_ALREADY_EXISTS': 'IP blacklist already exists',
  'API.WOULD_BLOCK_YOURSELF': 'This rule would lock you out: your own address is %{ip}',
};
