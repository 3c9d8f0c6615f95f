import type { Translation } from 'haven-console/gate';
import type english from '../en/firewall';

export default {
  'FIREWALL.INDEFINITE': 'Бессрочно',
  'FIREWALL.EXPIRED': 'Истекло',
  'FIREWALL.UNKNOWN': 'неизвестно',
  'FIREWALL.NO_REASON': 'Причина не указана',
  'API.IP_BLACKLIST_ALREADY_EXISTS': 'Этот адрес уже в чёрном списке',
  'API.WOULD_BLOCK_YOURSELF': 'Это правило закроет доступ вам: ваш адрес — %{ip}',
  'FIREWALL.PAST_EXPIRY': 'Правило окажется истёкшим и ничего не заблокирует.',
} satisfies Translation<typeof english>;
