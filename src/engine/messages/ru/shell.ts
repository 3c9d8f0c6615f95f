import type english from '../en/shell';
import type { Translation } from '../../web/i18n/translation';

export default {
  'SHELL.MENU': 'Главное меню',
  'SHELL.OPEN_MENU': 'Открыть меню',
  'SHELL.COLLAPSE_MENU': 'Свернуть меню',
  'SHELL.EXPAND_MENU': 'Развернуть меню',
  'SHELL.SKIP': 'Перейти к содержимому',
  'SHELL.ACCOUNT': 'Учётная запись',
  'SHELL.LOGOUT': 'Выйти',
  'SHELL.CHANGE_THEME': 'Сменить тему?',
  'SHELL.CHANGE_THEME_BODY': 'Панель управления переключится на другую тему.',
  'SHELL.CHANGE_LANGUAGE': 'Сменить язык?',
  'SHELL.CHANGE_LANGUAGE_BODY': 'Панель управления будет показана на этом языке.',
  'SHELL.OFFLINE': 'Нет подключения к сети. Данные на экране могут устареть, а сохранить ничего не получится.',
  'SHELL.NOT_FOUND': 'Такой страницы нет',
  'SHELL.NOT_FOUND_HINT': 'Проверьте адрес или выберите раздел в меню.',
  'SHELL.UNAUTHORIZED': 'У вас нет доступа к этой странице',
  'SHELL.UNAUTHORIZED_HINT': 'Доступ может выдать администратор.',
  'DASHBOARD.TITLE': 'Обзор',
  'UNIT.KB': '%{size} КБ',
  'UNIT.MB': '%{size} МБ',
  'LOGINS.UNSENT_TITLE': 'Выйти?',
  'LOGINS.UNSENT_BODY': 'Всё набранное и ещё не отправленное будет стёрто.',
} satisfies Translation<typeof english>;
