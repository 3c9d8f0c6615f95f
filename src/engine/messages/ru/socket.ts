import type english from '../en/socket';
import type { Translation } from '../../web/i18n/translation';

export default {
  'SOCKET.CHECK': 'Проверка связи',
  'SOCKET.CHECK_HINT': 'Сервер вернёт ваш текст по тому же сокету, по которому идут чат и уведомления.',
  'SOCKET.NO_URL': 'В config.json не задан SOCKET_URL, поэтому подключаться некуда.',
  'SOCKET.OPEN': 'Подключено',
  'SOCKET.CLOSED': 'Нет подключения',
  'SOCKET.RECONNECT': 'Подключиться',
  'SOCKET.TEXT': 'Сообщение',
  'SOCKET.SEND': 'Отправить',
  'SOCKET.RECEIVED': 'Полученные сообщения',
  'SOCKET.ROUND_TRIP': '%{ms} мс',
  'API.ORIGIN_NOT_ALLOWED': 'Сервер не принимает подключения с этого сайта',
} satisfies Translation<typeof english>;
