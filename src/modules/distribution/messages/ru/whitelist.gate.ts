import type { Translation } from 'haven-console/gate';
import type english from '../en/whitelist.gate';

export default {
  'WHITELIST.REFUSED': 'Ваш IP-адрес не разрешён',
  'WHITELIST.REFUSED_WHY': 'Ваша компания разрешает вход только с адресов из своего списка.',
  'WHITELIST.YOUR_ADDRESS': 'Ваш адрес:',
  'WHITELIST.WHOM_TO_ASK':
    'Попросите добавить его администратора %{group} или коллегу, который работает с разрешённого адреса.',
  'WHITELIST.LOGOUT': 'Выйти',

  'API.INVALID_CLIENT_IP': 'Недопустимый IP-адрес клиента',
} satisfies Translation<typeof english>;
