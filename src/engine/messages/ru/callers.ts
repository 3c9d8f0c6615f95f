import type { Translation } from '../../web/i18n/translation';
import type english from '../en/callers';

export default {
  'API.PERSON_NEEDED': 'Это может сделать только человек, вошедший в систему',
} satisfies Translation<typeof english>;
