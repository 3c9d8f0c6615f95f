import type english from '../en/distribution';
import type { Translation } from '../translation';

export default {
  'API.MISSING_API_KEY': 'Нет заголовка X-Api-Key',
  'API.INVALID_API_KEY': 'Неверный ключ API',
  'API.API_KEY_EXPIRED': 'Срок действия ключа API истёк',
  'API.CLIENT_FROZEN': 'Этот клиент заморожен',
  'API.NO_PREVIOUS_API_KEY': 'У этого клиента нет прежнего ключа',
  'API.CLIENT_ALREADY_EXISTS': 'Такой клиент уже существует',
  'API.SOFTWARE_ALREADY_EXISTS': 'Программа с таким названием уже существует',
  'API.PLATFORM_ALREADY_EXISTS': 'Такая платформа уже существует',
  'VALIDATION.NOT_NONE': 'Не может быть «none»',
  'VALIDATION.ALPHANUMERIC': 'Используйте до 40 букв и цифр',
} satisfies Translation<typeof english>;
