import type english from '../en/content';
import type { Translation } from '../../web/i18n/translation';

export default {
  'VALIDATION.NOT_TRANSLATED': 'Нет такого языка или такого переводимого поля',
  'API.MOVE_TWO_PLACES': 'Укажите либо предыдущую запись, либо следующую, но не обе',
  'API.MOVE_OTHER_PARENT': 'Эти записи относятся к разным родительским, поэтому общего порядка у них нет',
} satisfies Translation<typeof english>;
