import type { Translation } from 'haven-console/gate';
import type english from '../en/attention';

export default {
  'NOTIFICATION.failingCollectors': 'Недоступные серверы syslog: %{subject}',
} satisfies Translation<typeof english>;
