import type { Translation } from 'haven-console/gate';
import type english from '../en/access';

export default {
  'ACCESS.TAB': 'Доступ',
  'ACCESS.OWN': 'Кто видел мои данные',
  'ACCESS.LINK_HOLDER': 'Посетитель по ссылке',
  'ACCESS.NONE': 'Обращений других людей не записано.',
  'ACCESS.NONE_THEN': 'За этот период обращений других людей не записано.',
  'ACCESS.NOT_KEPT': 'Этот сервер не ведёт такой учёт.',
  'ACCESS.EXPORT': 'Экспорт в CSV',
  'ACCESS.TYPE_A_NAME': 'Введите имя',
} satisfies Translation<typeof english>;
