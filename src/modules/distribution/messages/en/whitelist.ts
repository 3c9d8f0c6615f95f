export default {
  'API.IP_WHITELIST_ALREADY_EXISTS': 'This IP address is already whitelisted',
  'API.WOULD_SHUT_YOU_OUT': 'This change would shut you out: your own address, %{ip}, must stay whitelisted',
  'API.INVALID_QUERY_OPTIONS': 'queryOptions must be search-column:=$:page or sort:page:limit',
};
