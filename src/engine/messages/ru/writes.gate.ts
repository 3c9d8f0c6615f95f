import type english from '../en/writes.gate';
import type { Translation } from '../../web/i18n/translation';

export default {
  'API.DATABASE_BUSY': 'Сервер занят долгим изменением, поэтому ничего не сохранено. Повторите попытку чуть позже.',
  'API.ALREADY_DONE': 'Это уже сделано. Обновите страницу, чтобы увидеть результат.',
  'API.INVALID_IDEMPOTENCY_KEY': 'Idempotency-Key должен содержать от 1 до 255 символов ASCII',
  'API.REQUEST_ABANDONED': 'Запрос отменён',
} satisfies Translation<typeof english>;
