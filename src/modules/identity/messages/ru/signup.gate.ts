import type { Translation } from 'haven-console/gate';
import type english from '../en/signup.gate';

export default {
  'SIGNUP.TITLE': 'Новая учётная запись',
  'SIGNUP.SUBMIT': 'Зарегистрироваться',
  'SIGNUP.HAVE_ACCOUNT': 'Уже есть учётная запись? Войти',
  'SIGNUP.COUNTRY': 'Страна',
  'SIGNUP.PHONE': 'Телефон (если есть)',
  'SIGNUP.ROLE': 'Роль',
  'SIGNUP.ROLE_USER': 'Пользователь',
  'SIGNUP.PICTURE': 'Фото профиля',
  'SIGNUP.ADD_PICTURE': 'Добавить фото профиля',
  'SIGNUP.REMOVE_PICTURE': 'Убрать фото',
  'SIGNUP.CHECK_MAIL':
    'Мы отправили вам письмо. Перейдите по ссылке, чтобы подтвердить адрес, если в письме не сказано, что учётная запись уже есть.',
  'SIGNUP.THEN_SIGN_IN': 'После этого войдите здесь.',
  'SIGNUP.THEN_MOBILE': 'После этого войдите в мобильном приложении.',
  'SIGNUP.NOW_SIGN_IN': 'Теперь можно войти.',
  'SIGNUP.NOW_MOBILE': 'Теперь войдите в мобильном приложении.',
  'SIGNUP.VERIFY_TITLE': 'Подтвердите адрес почты',
  'SIGNUP.VERIFY_INTRO': 'Введите пароль, который вы выбрали при регистрации.',
  'SIGNUP.VERIFY': 'Подтвердить',
  'SIGNUP.START_AGAIN': 'Не знаете пароль? Зарегистрируйтесь заново',
  'SIGNUP.RESEND_INTRO': 'Введите адрес. Если он ещё не подтверждён, мы отправим ссылку ещё раз.',
  'API.USER_CREATED': 'Пользователь создан.',
  'API.EMAIL_VERIFIED': 'Адрес подтверждён',
  'API.NOT_THE_SIGNUP_PASSWORD': 'При регистрации был выбран другой пароль',
  'API.SIGNUP_NOT_ALLOWED': 'Регистрация на этой платформе закрыта',
  'API.INVITATION_SENT': 'Приглашение отправлено',
  'TOASTER.USER_C_FAIL': 'Не удалось создать пользователя. Проверьте соединение и повторите.',
  'VALIDATION.INVALID_NAME': 'Введите настоящее имя',
  'VALIDATION.REQ_PHONE_NUMBER': 'Введите цифры номера телефона',
} satisfies Translation<typeof english>;
