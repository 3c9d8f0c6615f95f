import type { Translation } from 'haven-console/gate';
import type english from '../en/identity.gate';

export default {
  'API.INVALID_CREDENTIALS': 'Неверная почта или пароль.',
  'API.USER_NOT_ALLOWED': 'Этой учётной записи недоступна веб-версия. Воспользуйтесь мобильным приложением.',
  'API.USER_BLOCKED': 'Пользователь заблокирован. Обратитесь к администратору',
  'API.USER_NOT_VERIFIED': 'Пользователь не активен. Подтвердите адрес электронной почты',
  'API.EMAIL_ALREADY_REGISTERED': 'Этот адрес электронной почты уже зарегистрирован',
  'API.PHONE_ALREADY_EXISTS': 'Такой номер телефона уже существует',
  'ACTION.SUBMIT': 'Отправить',
  'TOASTER.FORM_FAIL': 'Исправьте отмеченные поля',
} satisfies Translation<typeof english>;
