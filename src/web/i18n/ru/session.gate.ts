import type english from '../en/session.gate';
import type { Translation } from '../translation';

export default {
  'LOGIN.TITLE': 'Вход в панель управления',
  'LOGIN.WELCOME': 'С возвращением. Войдите, чтобы продолжить.',
  'LOGIN.EMAIL': 'Электронная почта',
  'LOGIN.PASSWORD': 'Пароль',
  'LOGIN.CONFIRM_PASSWORD': 'Подтверждение пароля',
  'LOGIN.FIRST_NAME': 'Имя',
  'LOGIN.LAST_NAME': 'Фамилия',
  'LOGIN.SUBMIT': 'Войти',
  'LOGIN.SHOW_PASSWORD': 'Показать',
  'LOGIN.HIDE_PASSWORD': 'Скрыть',
  'SETUP.TITLE': 'Создание первого администратора',
  'SETUP.INTRO': 'Эта ссылка действует один раз. Остальных можно пригласить из панели управления.',
  'SETUP.SUBMIT': 'Создать учётную запись',
  'SETUP.DONE': 'Учётная запись создана. Теперь войдите.',
  'TOASTER.LOGIN_FAIL': 'Не удалось войти',
  'VALIDATION.REQ_USERNAME': 'Укажите электронную почту',
  'VALIDATION.REQ_EMAIL': 'Укажите электронную почту',
  'VALIDATION.REQ_PASSWORD': 'Укажите пароль',
  'VALIDATION.REQ_PWD': 'Укажите пароль',
  'VALIDATION.REQ_FNAME': 'Укажите имя',
  'VALIDATION.REQ_LNAME': 'Укажите фамилию',
  'VALIDATION.REQ_CONFIRM_PASSWORD': 'Подтвердите пароль',
  'VALIDATION.CONFIRM_N_PASS': 'Новый пароль и его подтверждение должны совпадать',
  'VALIDATION.WEAK_PASSWORD': 'Введите надёжный пароль не короче 8 символов',
  'VALIDATION.PASSWORD_HELP': 'От 8 до 255 символов, среди них заглавная и строчная буквы, цифра и специальный символ',
  'VALIDATION.PASSWORD_HELP_LEGACY':
    'От 8 до 15 латинских букв, цифр или знаков @ . # $ ! % * ? &, среди них заглавная и строчная буквы',
} satisfies Translation<typeof english>;
