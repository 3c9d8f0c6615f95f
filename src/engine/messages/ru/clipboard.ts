import type english from '../en/clipboard';
import type { Translation } from '../../web/i18n/translation';

export default {
  'CLIPBOARD.COPY': 'Копировать: %{name}',
  'CLIPBOARD.COPIED': 'Скопировано в буфер обмена',
  'CLIPBOARD.REFUSED': 'Браузер не разрешил копирование',
} satisfies Translation<typeof english>;
