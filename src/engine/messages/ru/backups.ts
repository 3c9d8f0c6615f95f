import type english from '../en/backups';
import type { Translation } from '../../web/i18n/translation';

export default {
  'BACKUPS.TITLE': 'Резервные копии',
  'BACKUPS.LAST_GOOD': 'Последняя исправная копия: %{time}',
  'BACKUPS.NONE_GOOD': 'Исправных копий по расписанию пока нет',
  'BACKUPS.NEXT': 'Следующая — %{time}. Хранится не более %{keep}.',
  'BACKUPS.NO_SCHEDULE':
    'Расписание не задано. Укажите на сервере BACKUP_SCHEDULE и BACKUP_RECIPIENT. Копии, сделанные командой backup, здесь не показаны.',
  'BACKUPS.NOW': 'Создать копию сейчас',
  'BACKUPS.RUNNING': 'Копия создаётся…',
  'BACKUPS.CHECKED': 'Проверена',
  'BACKUPS.INCOMPLETE': 'Неполная',
  'BACKUPS.FAILED': 'Сбой',
  'BACKUPS.PRUNED': 'Удалена как старая',
  'API.NO_BACKUP_SCHEDULE': 'На этом сервере не задано расписание резервных копий',
} satisfies Translation<typeof english>;
