import type { Translation } from 'haven-console/gate';
import type english from '../en/session';

export default {
  'IDLE.WARNING': 'Сеанс скоро завершится из-за бездействия.',
  'IDLE.STAY': 'Остаться',
  'LOGINS.TITLE': 'Сеансы входа',
  'LOGINS.SWITCH': 'Сменить учётную запись',
  'LOGINS.BROWSER': 'Браузер',
  'LOGINS.DEVICE': 'Тип устройства',
  'LOGINS.OS': 'Система',
  'LOGINS.ADDRESS': 'IP-адрес',
  'LOGINS.LAST_ACTIVE': 'Последняя активность',
  'LOGINS.CURRENT': 'Это устройство',
  'LOGINS.UNKNOWN': 'Неизвестно',
  'LOGINS.TYPE.desktop': 'Компьютер',
  'LOGINS.TYPE.mobile': 'Телефон',
  'LOGINS.TYPE.tablet': 'Планшет',
  'LOGINS.TYPE.tv': 'Телевизор',
  'LOGINS.END': 'Завершить',
  'LOGINS.END_TITLE': 'Завершить этот сеанс?',
  'LOGINS.END_OTHERS': 'Завершить остальные сеансы',
  'LOGINS.END_OTHERS_TITLE': 'Завершить остальные сеансы?',
  'LOGINS.END_BODY': 'Чтобы продолжить работу, там придётся войти снова.',
  'LOGINS.ENDED': 'Завершено',
} satisfies Translation<typeof english>;
