import type english from '../en/common.gate';
import type { Translation } from '../translation';

export default {
  'ACTION.ABORT': 'Отмена',
  'ACTION.OK': 'ОК',
  'ACTION.EDIT': 'Изменить',
  'ACTION.SAVE': 'Сохранить',
  'ACTION.SUBMIT': 'Отправить',
  'ACTION.RESET': 'Сбросить',
  'ACTION.RETRY': 'Повторить',
  'ACTION.RELOAD': 'Обновить страницу',
  'ACTION.CLOSE': 'Закрыть',
  'ACTION.DISMISS': 'Скрыть',
  'ACTION.GO_BACK': 'Назад',
  'ACTION.GO_HOME': 'На главную',
  'SHELL.LOADING': 'Загрузка',
  'SHELL.LOAD_FAILED': 'Не удалось загрузить',
  'SHELL.CRASHED': 'На этой странице что-то пошло не так.',
  'SHELL.COPYRIGHT': '© %{year} %{group}',
  'SHELL.LANGUAGE': 'Язык',
  'SHELL.TO_DARK': 'Включить тёмную тему',
  'SHELL.TO_LIGHT': 'Включить светлую тему',
  'CROP.TITLE': 'Обрезка изображения',
  'CROP.WIDEST': 'Выбрать максимум',
  'TOASTER.SELECT_IMAGE_ONLY': 'Выберите файл изображения',
  'TOASTER.FORM_FAIL': 'Исправьте отмеченные поля',
} satisfies Translation<typeof english>;
