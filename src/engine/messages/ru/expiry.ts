import type english from '../en/expiry';
import type { Translation } from '../../web/i18n/translation';

export default {
  'EXPIRY.PAST_TITLE': 'Сохранить с уже истёкшим сроком?',
} satisfies Translation<typeof english>;
