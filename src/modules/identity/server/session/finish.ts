import { forbidden, located, unauthenticated, write, type Call, type Stored } from 'haven-console/server';
import { defaultFactor, factorsOf, isFactorRequired } from '../factors/state';
import { askFeatures, type Gateway } from '../hooks';
import { defaultProfileOf } from '../profiles/rights';
import { actorOfAccount } from './accounts';
import { credentialOf, type Credential } from './credential';
import { noteDevice } from './devices';
import { accessEvent } from './events';
import { expiryOf, ownAccount } from './logins';

export type Caller = Pick<Call, 'app' | 'actor' | 'db' | 'request'>;

export function demandActive(user: Stored<'user'>): void {
  if (user.isBlocked) throw forbidden('USER_BLOCKED');
  if (!user.active) throw forbidden('USER_NOT_VERIFIED');
}

/** Where every sign-in ends, once the password and any second factor are proved. `proof` words the last of them. */
export async function finishSignIn(
  { app, db, request }: Caller,
  proved: Stored<'user'>,
  proof: string,
  gateway: Gateway,
): Promise<Credential> {
  const actor = located(app, request, await actorOfAccount({ app, db }, proved));
  return write({ app, actor }, async (work) => {
    const user = await ownAccount(work);
    // The password may have been changed while it was being checked.
    if (user.passwordHash !== proved.passwordHash) throw unauthenticated('INVALID_CREDENTIALS');
    demandActive(user);
    // The module that knows what this role may do is left out.
    if (!defaultProfileOf(app.catalog, user.roleId)) throw forbidden('USER_NOT_ALLOWED');
    const now = new Date().toISOString();
    const row = {
      userId: user.id,
      ipaddress: actor.ip,
      userAgent: request.headers['user-agent']?.slice(0, 255),
      createdAt: now,
      lastActiveAt: now,
      confirmedAt: now,
      expiresAt: expiryOf(app, now),
      mustEnrol: (await isFactorRequired(work, user)) && !defaultFactor(await factorsOf(work.db, user.id)),
    };
    const login = await work.db.insertInto('login').values(row).returningAll().executeTakeFirstOrThrow();
    work.record(accessEvent('login', `Signed in with ${proof}`, user.id));
    await noteDevice(work, user, login);
    const { userData, ...credential } = await credentialOf(work, user, login);
    const outcome = await askFeatures(app, (hooks) => hooks.signedIn?.(work, user, login.id, gateway));
    return { ...credential, userData: userData && { ...userData, ...outcome } };
  });
}
