import type { Translation } from 'haven-console/gate';
import type english from '../en/attention';

export default {
  'NOTIFICATION.expiringApiKeys': 'Ключи API, истекающие в ближайшие 30 дней: %{subject}',
} satisfies Translation<typeof english>;
