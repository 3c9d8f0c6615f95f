import type { Language } from '../../../contract/catalog';
import type { Letter } from '../messages/letter';
import type { LinkType } from './tokens';

/** No letter quotes a name from sign-up, which a stranger could fill with a message of their own. */
export const LETTERS: Record<LinkType, (url: string, inviter?: string) => Record<Language, Letter>> = {
  'reset-request': (url) => ({
    en: {
      subject: 'Reset your password',
      text: 'Someone asked to reset the password of your account.',
      action: { label: 'Choose a new password', url },
      note: 'The link works once, for one hour. If this was not you, ignore this mail: your password stays as it is.',
    },
    ru: {
      subject: 'Сброс пароля',
      text: 'Для вашей учётной записи запрошен сброс пароля.',
      action: { label: 'Выбрать новый пароль', url },
      note: 'Ссылка действует один раз в течение часа. Если это были не вы, ничего делать не нужно: пароль останется прежним.',
    },
  }),
  'set-request': (url) => ({
    en: {
      subject: 'Set your password',
      text: 'An account has been created for you. Choose a password to start using it.',
      action: { label: 'Choose a password', url },
      note: 'The link works once, for three days.',
    },
    ru: {
      subject: 'Задайте пароль',
      text: 'Для вас создана учётная запись. Чтобы начать работу, выберите пароль.',
      action: { label: 'Выбрать пароль', url },
      note: 'Ссылка действует один раз в течение трёх дней.',
    },
  }),
  'verify-request': (url) => ({
    en: {
      subject: 'Verify your email',
      text: 'Confirm that this address is yours. You will be asked for the password of the new account.',
      action: { label: 'Verify the address', url },
      note: 'The link works once, for 24 hours. If you did not sign up, ignore this mail: the account stays closed.',
    },
    ru: {
      subject: 'Подтвердите адрес почты',
      text: 'Подтвердите, что этот адрес ваш. Потребуется пароль новой учётной записи.',
      action: { label: 'Подтвердить адрес', url },
      note: 'Ссылка действует один раз в течение суток. Если вы не регистрировались, ничего делать не нужно: учётная запись не откроется.',
    },
  }),
  invitation: (url, inviter) => ({
    en: {
      subject: 'You are invited',
      text: `${inviter} invites you to create an account.`,
      action: { label: 'Create an account', url },
      note: 'The link works once, for seven days.',
    },
    ru: {
      subject: 'Вас приглашают',
      text: `${inviter} приглашает вас создать учётную запись.`,
      action: { label: 'Создать учётную запись', url },
      note: 'Ссылка действует один раз в течение семи дней.',
    },
  }),
};
