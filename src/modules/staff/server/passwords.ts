/** Which accounts may use a password beside the provider. */
import { ROLE } from 'haven-console/roles';
import { daysFromNow, forbidden, type App, type Reader, type Stored } from 'haven-console/server';
import { sql, type SqlBool } from 'kysely';
import { profileRights, type AccountHooks, type OtherWay } from '../../identity/server';
import { isAhead, isLinked, note, recordOf } from './records';
import { issuerOf } from './settings';

const RECOVERY_DAYS = 1;

const otherWay = ({ url }: App): OtherWay => ({
  refusal: forbidden('STAFF_PASSWORDS_OFF'),
  letter: {
    en: {
      subject: 'Sign in with your company account',
      text: 'Your account uses no password of its own. Choose the company sign-in on the login page.',
      action: { label: 'Go to the login page', url: `${url}/login` },
      note: 'If that is refused, ask an administrator to link your account.',
    },
    ru: {
      subject: 'Войдите с корпоративной учётной записью',
      text: 'У вашей учётной записи нет собственного пароля. Выберите корпоративный вход на странице входа.',
      action: { label: 'Открыть страницу входа', url: `${url}/login` },
      note: 'Если войти не удаётся, попросите администратора привязать вашу учётную запись.',
    },
  },
});

async function mustUseProvider(reader: Reader, user: Stored<'user'>): Promise<boolean> {
  const record = await recordOf(reader, user.id);
  if (isAhead(record?.passwordUntil)) return false;
  // A password that a mailed link could add would outlast the person's removal at the provider.
  if (reader.app.settings.STAFF_PASSWORDS) return isLinked(reader, record) && !user.passwordHash;
  return isLinked(reader, record) || user.roleId === ROLE.admin || (await profileRights(reader, user)).administrator;
}

export const accounts: AccountHooks = {
  insteadOfPassword: async (reader, user) =>
    reader.app.settings.OIDC_ISSUER && (await mustUseProvider(reader, user)) ? otherWay(reader.app) : undefined,

  passwordless({ settings }) {
    const issuer = issuerOf(settings);
    if (!issuer) return undefined;
    return sql<SqlBool>`"user"."id" in (select "userId" from "staffAccount" where "issuer" = ${issuer})`;
  },

  letInByOperator: (work, userId) => note(work, userId, { passwordUntil: daysFromNow(RECOVERY_DAYS) }),
};
