import type { Translation } from '../../web/i18n/translation';
import type english from '../en/api-reference';

export default {
  'REFERENCE.TITLE': 'Справочник API',
  'REFERENCE.DOCUMENT': 'Файл OpenAPI',
  'REFERENCE.SEARCH': 'Найти вызов',
  'REFERENCE.NONE': 'Подходящих вызовов нет',
  'REFERENCE.REQUIRED': 'обязательно',
  'REFERENCE.PARAMETERS': 'Параметры',
  'REFERENCE.BODY': 'Тело запроса',
  'REFERENCE.ANSWER': 'Ответ %{status}',
  'REFERENCE.NEEDS': 'Нужно право %{permission}.',
  'REFERENCE.FOR.public': 'Вход не нужен.',
  'REFERENCE.FOR.signedIn': 'Для любой учётной записи после входа.',
  'REFERENCE.FOR.administrator': 'Для администраторов.',
  'REFERENCE.FOR.apiKey': 'Для программы с ключом API.',
} satisfies Translation<typeof english>;
