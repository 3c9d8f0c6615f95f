import type english from '../en/api.gate';
import type { Translation } from '../../web/i18n/translation';

export default {
  'API.NETWORK': 'Сервер недоступен. Проверьте соединение и повторите попытку.',
  'API.UNREADABLE_ANSWER': 'Не удалось прочитать ответ сервера.',
  'API.INTERNAL_SERVER_ERROR': 'Внутренняя ошибка сервера',
  'API.INVALID_REQUEST': 'Некорректный запрос',
  'API.INVALID_JSON': 'Запрос не является корректным JSON',
  'API.UNSUPPORTED_CONTENT_TYPE': 'Запрос должен быть в формате JSON или multipart',
  'API.REQUEST_TOO_LARGE': 'Запрос слишком велик',
  'API.RANGE_NOT_SATISFIABLE': 'В файле нет такой части',
  'API.NO_SUCH_CALL': 'У сервера нет такого вызова',
  'API.INVALID_TOKEN': 'Недействительный токен. Войдите снова.',
  'API.MISSING_AUTHORIZATION_HEADER': 'Отсутствует заголовок авторизации',
  'API.BEARER_FORMAT_REQUIRED': 'Заголовок авторизации должен быть в формате Bearer',
  'API.UNAUTHORIZED_ROLE': 'У вас нет прав на это действие',
  'API.OUT_OF_SCOPE': 'Можно сохранять только записи, которые останутся вам доступны',
  'API.FIELD_NOT_ALLOWED': 'У вас нет прав изменять это поле',
  'API.ENTITY_DOES_NOT_EXIST': 'Такой записи не существует',
  'API.ALREADY_EXISTS': 'Такое значение уже существует',
  'API.IN_USE_BY_ABSENT_MODULE':
    'На эту запись ссылаются данные отключённого модуля «%{module}». Её можно будет удалить, когда модуль снова включат.',
  'API.RESTORE_NEEDS_ABSENT_MODULE':
    'Вместе с этой записью удалены данные отключённого модуля «%{module}». Её можно будет восстановить, когда модуль снова включат.',
  'API.IN_USE': 'Нельзя удалить, пока запись используется: %{usedBy} (%{count})',
  'API.CHANGED_MEANWHILE': 'Эту запись изменил кто-то другой',
  'API.UPLOAD_FAILED': 'Не удалось загрузить файл',
  'API.LINK_EXPIRED': 'Срок действия ссылки истёк',
  'API.USER_NOT_ACTIVE': 'Пользователь не активен',
  'API.UNAUTHORIZED_USER': 'Пользователь не авторизован',
} satisfies Translation<typeof english>;
