import type english from '../en/tasks';
import type { Translation } from '../../web/i18n/translation';

export default {
  'API.NO_LONGER_MATCHES': 'Запись успели изменить, и она больше не подходит под фильтры',
  'API.SELECTION_CHANGED': 'Подходящих записей теперь %{count}, поэтому ничего не изменено. Проверьте список.',
  'API.TASK_DELAYED': 'Действие начато, но сейчас его нельзя завершить. Сервер завершит его сам.',
  'API.TASK_NOT_STOPPABLE': 'Это действие нельзя остановить на полпути',
  'API.TASK_OWNER_GONE': 'Действие остановлено: тот, кто его начал, вышел из системы',
  'API.TASK_STOPPED': 'Действие остановлено',
  'API.TOO_MANY_IN_BATCH': 'За один раз можно изменить не более %{max} строк',
} satisfies Translation<typeof english>;
