import type { Translation } from 'haven-console/gate';
import type english from '../en/notifications';

export default {
  'NOTIFICATION.TITLE': 'Уведомления',
  'NOTIFICATION.UNREAD_COUNT': 'Уведомления, непрочитанных: %{count}',
  'NOTIFICATION.NONE': 'Уведомлений нет',
  'NOTIFICATION.NEW': 'Новое',
  'NOTIFICATION.EARLIER': 'Показать более ранние',
  'NOTIFICATION.READ_ALL': 'Прочитать все',
  'NOTIFICATION.comment': 'Новый комментарий к записи дневника',
  'NOTIFICATION.userAssigned': 'Теперь работает с вами',
  'NOTIFICATION.therapistAssigned': 'Теперь ваш терапевт',
  'NOTIFICATION.invoice': 'Выставлен счёт %{subject}',
  'NOTIFICATION.payment': 'Счёт %{subject} оплачен',
  'NOTIFICATION.report': 'Отчёт готов к скачиванию',
} satisfies Translation<typeof english>;
