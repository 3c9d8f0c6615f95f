import type { Language } from 'haven-console/server';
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

/** For the owner of an address that somebody has signed up with or invited. Nobody else is told that it is registered. */
export const alreadyRegistered = (url: string, inviter?: string): Record<Language, Letter> => ({
  en: {
    subject: 'You already have an account',
    text: inviter
      ? `${inviter} invited you to create an account, but this address already has one. To work with them, ask your administrator to assign you.`
      : 'Someone tried to sign up with this address, but it already has an account. If that was you, sign in with the password that you had before.',
    action: { label: 'Sign in, or reset your password', url },
    note: 'Your account has not changed, and nobody was told that it exists.',
  },
  ru: {
    subject: 'У вас уже есть учётная запись',
    text: inviter
      ? `${inviter} приглашает вас создать учётную запись, но для этого адреса она уже есть. Чтобы работать вместе, попросите администратора закрепить вас.`
      : 'Кто-то попытался зарегистрироваться с этим адресом, но учётная запись для него уже есть. Если это были вы, войдите с прежним паролем.',
    action: { label: 'Войти или сбросить пароль', url },
    note: 'Ваша учётная запись не изменилась, и о ней никому не сообщалось.',
  },
});
