import type english from '../en/encryption.gate';
import type { Translation } from '../../web/i18n/translation';

export default {
  'API.BAD_ENCRYPTION_KEY': 'Неверный ключ шифрования',
  'API.ENCRYPTION_REQUIRED': 'Этот вызов должен быть зашифрован',
} satisfies Translation<typeof english>;
