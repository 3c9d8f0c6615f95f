import type { Translation } from 'haven-console/gate';
import type english from '../en/scans';

export default {
  'SCAN.MALICIOUS': 'Вредоносный',
  'SCAN.NO_MATCH': 'Нет совпадений',
  'SCAN.INCONCLUSIVE': 'Не определено',
  'SCAN.NONE': 'н/д',
  'SCAN.NONE_HINT': 'Сканеры присылают сюда результаты с API-ключом клиента.',
  'REPORT.NONE_HINT': 'Нажмите «Сформировать отчёт» в списке результатов проверок.',
  'REPORT.GENERATE': 'Сформировать отчёт',
  'REPORT.CANCEL': 'Отменить отчёт',
  'REPORT.CREATED': 'Отчёт готов, скачайте его',
  'REPORT.ROWS': '(строк: %{count})',
  'REPORT.FAILED': 'Не удалось сформировать отчёт. Причина указана в журнале сервера.',
  'API.REPORT_GENERATING': 'Отчёт формируется. Эту страницу можно закрыть.',
  'API.REPORT_NOT_READY': 'У этого отчёта нет файла для скачивания',
  'API.REPORT_FINISHED': 'Этот отчёт уже завершён',
  'API.TOO_MANY_REPORTS': 'В очереди уже %{max} ваших отчётов. Дождитесь одного из них или отмените его.',
  'NOTIFICATION.report': 'Отчёт готов к скачиванию',
} satisfies Translation<typeof english>;
