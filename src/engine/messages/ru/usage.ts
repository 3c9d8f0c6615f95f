import type english from '../en/usage';
import type { Translation } from '../../web/i18n/translation';

export default {
  'USAGE.TITLE': 'Где используется',
  'USAGE.OF': 'Где используется: %{name}',
  'USAGE.SHOW': 'Показать где',
  'USAGE.NONE': 'Среди доступных вам записей ссылок на эту нет.',
} satisfies Translation<typeof english>;
