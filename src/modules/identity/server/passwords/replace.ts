import { updateOne, type Stored, type Work } from 'haven-console/server';
import { revokeLinks } from '../links/tokens';
import { queueMail } from '../messages';
import { accessEvent } from '../session/events';
import { endLogins } from '../session/logins';

const NOTICE = {
  en: {
    subject: 'Your password was changed',
    text: 'The password of your account was changed, and it was signed out on other devices.',
    note: 'If this was not you, reset the password from the login page and tell your administrator.',
  },
  ru: {
    subject: 'Ваш пароль изменён',
    text: 'Пароль вашей учётной записи изменён, а сеансы на других устройствах завершены.',
    note: 'Если это были не вы, сбросьте пароль на странице входа и сообщите администратору.',
  },
};

/** Whatever the old password opened is closed, but for the actor's own login. The second factors stay. */
export async function replacePassword(
  work: Work,
  user: Stored<'user'>,
  values: { passwordHash: string; iterationCount: number; active?: true },
): Promise<void> {
  await updateOne(work, 'user', user.id, values);
  await endLogins(work, user.id, work.actor.loginId);
  await revokeLinks(work, user.id);
  if (user.passwordHash) await queueMail(work, user, NOTICE);
  const description = work.actor.loginId ? 'Changed the password' : 'Set a password from a mailed link';
  work.record(accessEvent('password', description, user.id));
}
