import {
  CONSOLE_TOKEN,
  fileIn,
  filePath,
  roleOf,
  signedUrl,
  signToken,
  type Reader,
  type Schemas,
  type Stored,
} from 'haven-console/server';
import { factorClaims } from '../factors/state';
import { askFeatures, usesPassword } from '../hooks';

export type Credential = Schemas['Credential'];

/** A login's token, with what the console shows of its account. */
export async function credentialOf(
  { app, actor, db }: Reader,
  user: Stored<'user'>,
  login: Stored<'login'>,
): Promise<Credential> {
  const role = roleOf(app.catalog.access.roles, user.roleId);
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
      ...(await askFeatures(app, (hooks) => hooks.userData?.({ app, actor, db }, user))),
      passwordless: (await usesPassword({ app, actor, db }, user)) ? undefined : true,
      mustEnrol: Boolean(login.mustEnrol),
    },
    challenged: false,
    defaultAuthMethod: factors.defaultAuthMethod,
  };
}
