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
  'BULK.SELECT_ALL': 'Выбрать все подходящие (%{count})',
  'BULK.ALL_SELECTED':
    'Выбраны все подходящие: %{count} запись |||| Выбраны все подходящие: %{count} записи |||| Выбраны все подходящие: %{count} записей',
  'BULK.EDIT_ALL_TITLE':
    'Изменить %{count} подходящую запись |||| Изменить %{count} подходящие записи |||| Изменить %{count} подходящих записей',
  'BULK.DELETE_ALL_TITLE':
    'Удалить %{count} подходящую запись |||| Удалить %{count} подходящие записи |||| Удалить %{count} подходящих записей',
  'BULK.ON_EVERY_PAGE': 'Записи на всех страницах этого списка.',
  'TASK.AND_MORE': 'И ещё %{count}',
  'TASK.COUNT': '%{done} из %{total}',
  'TASK.IN_BACKGROUND': 'Продолжить в фоне',
  'TASK.STOP': 'Остановить',
  'TASK.WORKING': 'Завершается долгое изменение',
  'TASKS.bulkDelete': 'Удаление: %{entity}',
  'TASKS.bulkUpdate': 'Изменение: %{entity}',
  'TASKS.delete': 'Удаление записи: %{entity}',
  'TASKS.purge': 'Очистка корзины',
  'TASKS.restore': 'Восстановление записи: %{entity}',
} satisfies Translation<typeof english>;
