import type { Label, Language, Stored, Work } from 'haven-console/server';
import { FACTORS, type Factor } from '../../contract/factors';
import type { Letter } from '../messages/letter';
import { queueMail } from '../messages/queue';

const NAMES: Record<Factor, Label> = {
  otp: { en: 'an authenticator app', ru: 'приложение-аутентификатор' },
  sms: { en: 'codes by SMS', ru: 'коды по SMS' },
  u2f: { en: 'security keys', ru: 'ключи безопасности' },
};

function letters(active: Factor[], byOwner: boolean): Record<Language, Letter> {
  const listed = (language: Language): string => active.map((factor) => NAMES[factor][language]).join(', ');
  return {
    en: {
      subject: 'Your second factor was changed',
      text: [
        byOwner
          ? 'The second factors or the recovery codes of your account were changed.'
          : 'An administrator has reset the second factors of your account.',
        active.length > 0 ? `It now uses: ${listed('en')}.` : 'It now has no second factor.',
      ].join(' '),
      note: 'If you neither did this nor asked for it, reset the password from the login page and tell your administrator.',
    },
    ru: {
      subject: 'Ваш второй фактор изменён',
      text: [
        byOwner
          ? 'Вторые факторы или коды восстановления вашей учётной записи изменены.'
          : 'Администратор сбросил вторые факторы вашей учётной записи.',
        active.length > 0 ? `Теперь используются: ${listed('ru')}.` : 'Теперь второго фактора у неё нет.',
      ].join(' '),
      note: 'Если вы этого не делали и не просили, сбросьте пароль на странице входа и сообщите администратору.',
    },
  };
}

/** Tells the owner which factors the account has now. */
export function mailFactorNotice(
  work: Work,
  user: Stored<'user'>,
  now: Partial<Record<Factor, boolean>>,
): Promise<void> {
  const active = FACTORS.filter((factor) => now[factor]);
  return queueMail(work, user, letters(active, work.actor.userId === user.id));
}
