import type english from '../en/sealing';
import type { Translation } from '../../web/i18n/translation';

export default {
  'API.SEAL_BROKEN': 'Сохранённое значение «%{field}» в %{table} №%{id} изменено или повреждено и не показывается',
} satisfies Translation<typeof english>;
