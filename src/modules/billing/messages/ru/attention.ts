import type { Translation } from 'haven-console/gate';
import type english from '../en/attention';

export default {
  'NOTIFICATION.overdueInvoices': 'Просроченные счета: %{subject}',
} satisfies Translation<typeof english>;
