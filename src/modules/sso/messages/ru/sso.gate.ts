import type { Translation } from 'haven-console/gate';
import type english from '../en/sso.gate';

export default {
  'SSO.CONTINUE_TO': 'Затем вы перейдёте в %{name} (%{host}).',
  'SSO.NOTHING_HERE': 'По этому адресу нет страницы.',
  'SSO.LEADS_TO': 'Кнопка ведёт на %{host}.',
  'SSO.SEE_PLANS': 'Посмотреть тарифы',
  'API.PLATFORM_NOT_REGISTERED': 'Эта платформа не зарегистрирована!',
  'API.BILLING_UNPAID': 'Чтобы пользоваться этой платформой, купите тариф',
  'API.INVALID_ACCESS_CODE': 'Код доступа недействителен',
  'API.SECOND_FACTOR_REQUIRED': 'Сначала нужно настроить второй фактор',
  'SSO.PLANS_ELSEWHERE': 'Выберите его в мобильном приложении или обратитесь к администратору.',
} satisfies Translation<typeof english>;
