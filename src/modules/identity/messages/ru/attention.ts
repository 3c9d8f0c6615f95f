import type { Translation } from 'haven-console/gate';
import type english from '../en/attention';

export default {
  'ATTENTION.TITLE': 'Требует внимания',
  'ATTENTION.UNKNOWN': 'Сейчас проверить не удалось. Проверка будет повторена.',
  'NOTIFICATION.failedBackups': 'Неудачных резервных копий подряд: %{subject}',
  'NOTIFICATION.stuckMessages': 'Недоставленные сообщения: %{subject}',
} satisfies Translation<typeof english>;
