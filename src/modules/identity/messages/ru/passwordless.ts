import type { Translation } from 'haven-console/gate';
import type english from '../en/passwordless';

export default {
  'API.SIGN_IN_AGAIN': 'Выйдите, войдите снова и повторите это в течение пяти минут',
  'FACTORS.RECENT_SIGN_IN':
    'У вашей учётной записи нет пароля, поэтому это можно сделать в течение пяти минут после входа.',
} satisfies Translation<typeof english>;
