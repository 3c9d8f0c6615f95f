import type english from '../en/dashboard';
import type { Translation } from '../../web/i18n/translation';

export default {
  'DASHBOARD.OVERVIEW': 'Сводка',
  'DASHBOARD.CONTENT': 'Материалы',
} satisfies Translation<typeof english>;
