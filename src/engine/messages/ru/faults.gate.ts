import type english from '../en/faults.gate';
import type { Translation } from '../../web/i18n/translation';

export default {
  'API.NOT_READY': 'Сервер ещё не готов',
  'API.DATABASE_UNAVAILABLE': 'База данных недоступна. Повторите попытку чуть позже.',
  'API.FILE_STORE_UNAVAILABLE': 'Хранилище файлов недоступно. Повторите попытку чуть позже.',
  'API.STORAGE_FULL': 'На сервере закончилось место, поэтому ничего не сохранено. Сообщите администратору.',
  'API.REQUEST_TOO_SLOW': 'Запрос передавался слишком медленно. Проверьте соединение и повторите попытку.',
  'API.TOO_MANY_FIELDS': 'В запросе слишком много полей',
  'FAULT.REQUEST_ID': 'Номер запроса: %{id}',
  'FAULT.NOT_SAVED': 'Сохранение не подтверждено. Всё, что вы ввели, осталось на месте.',
} satisfies Translation<typeof english>;
