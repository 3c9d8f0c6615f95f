import type { Translation } from 'haven-console/gate';
import type english from '../en/syslog';

export default {
  'SYSLOG.TEST': 'Отправить тестовое сообщение',
  'SYSLOG.TEST_ARRIVED': 'Сервер принял тестовое сообщение',
  'SYSLOG.TEST_SENT': 'Тестовое сообщение отправлено. Доставка не подтверждена, поэтому найдите его на сервере.',
  'API.SYSLOG_SERVER_NOT_ALIVE': 'Сервер syslog недоступен (%{cause})',
  'API.SYSLOG_SERVER_ALREADY_EXISTS': 'Такой сервер syslog уже есть',
  'API.SYSLOG_CERTIFICATE_NOT_TRUSTED':
    'Сертификат сервера не принят (%{cause}). Собственный удостоверяющий центр указывается в SYSLOG_CA_FILE.',
  'VALIDATION.INVALID_SERVER': 'Введите имя хоста или IP-адрес, без порта',
  'VALIDATION.INVALID_APP_NAME': 'Не более 40 латинских букв, цифр и знаков: других syslog здесь не допускает',
} satisfies Translation<typeof english>;
