import type { Translation } from 'haven-console/gate';
import type english from '../en/whitelist';

export default {
  'API.IP_WHITELIST_ALREADY_EXISTS': 'Этот IP-адрес уже есть в списке',
  'API.WOULD_SHUT_YOU_OUT': 'Это изменение закроет доступ вам: ваш адрес %{ip} должен остаться в списке',
  'API.INVALID_QUERY_OPTIONS': 'queryOptions должен иметь вид search-column:=$:page или sort:page:limit',
} satisfies Translation<typeof english>;
