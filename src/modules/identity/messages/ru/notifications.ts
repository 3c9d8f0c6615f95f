import type { Translation } from 'haven-console/gate';
import type english from '../en/notifications';

export default {
  'NOTIFICATION.TITLE': 'Уведомления',
  'NOTIFICATION.UNREAD_COUNT': 'Уведомления, непрочитанных: %{count}',
  'NOTIFICATION.NONE': 'Уведомлений нет',
  'NOTIFICATION.NEW': 'Новое',
  'NOTIFICATION.EARLIER': 'Показать более ранние',
  'NOTIFICATION.READ_ALL': 'Прочитать все',
} satisfies Translation<typeof english>;
