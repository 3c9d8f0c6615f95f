import type english from '../en/dashboard';
import type { Translation } from '../../web/i18n/translation';

export default {
  'DASHBOARD.PRACTICE': 'Практика',
  'DASHBOARD.CONTENT': 'Материалы',
  'DASHBOARD.THERAPISTS': 'Терапевты',
  'DASHBOARD.RECENT_ENTRIES': 'Записи за 7 дней',
  'DASHBOARD.OPEN_INVOICES': 'Ожидают оплаты',
} satisfies Translation<typeof english>;
