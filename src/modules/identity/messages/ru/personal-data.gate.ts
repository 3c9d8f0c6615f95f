import type { Translation } from 'haven-console/gate';
import type english from '../en/personal-data.gate';

export default {
  'MY_DATA.TITLE': 'Мои данные',
  'MY_DATA.INTRO':
    'Всё, что о вас хранится, в одном zip-архиве: страница для чтения, те же данные в JSON и ваши файлы.',
  'MY_DATA.DOWNLOAD': 'Скачать мои данные',
  'MY_DATA.PREPARING': 'Готовится…',
  'MY_DATA.EXPIRED': 'Попросите у администратора новую ссылку.',
} satisfies Translation<typeof english>;
