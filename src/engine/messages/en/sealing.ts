export default {
  'API.SEAL_BROKEN':
    'The stored value of “%{field}” in %{table} #%{id} has been changed or damaged, so it is not shown',
};
