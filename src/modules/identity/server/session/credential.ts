import { CONSOLE_TOKEN, fileIn, filePath, roleOf, signedUrl, signToken, type Reader, type Stored } from 'haven-console/server';
import type { components } from '../../../../generated/api';
import { billingStatusOf } from '../../../billing/server';
import { factorClaims } from '../factors/state';

export type Credential = components['schemas']['Credential'];

/** A login's token, with what the console shows of its account. */
export async function credentialOf(
  { app, actor, db }: Reader,
  user: Stored<'user'>,
  login: Stored<'login'>,
): Promise<Credential> {
  const role = roleOf(user.roleId);
  const factors = await factorClaims(db, user.id);
  const claims = { sub: String(user.id), sid: login.id, email: user.email, role, challenged: false, ...factors };
  const picture = fileIn(user.avatar);
  const holder = { ...actor, holder: `login-${login.id}` };
  const avatar =
    picture && `${signedUrl(app, holder, filePath('user', user.id, 'avatar', picture.key))}&thumbnail=true`;
  return {
    token: await signToken(app, CONSOLE_TOKEN, claims, new Date(login.expiresAt)),
    userData: {
      ...user,
      role,
      avatar,
      billingStatus: await billingStatusOf(db, user),
      mustEnrol: Boolean(login.mustEnrol),
    },
    challenged: false,
    defaultAuthMethod: factors.defaultAuthMethod,
  };
}
