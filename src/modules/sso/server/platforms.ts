import {
  everyRow,
  findRow,
  forbidden,
  idsIn,
  updateOne,
  type Db,
  type Reader,
  type Stored,
  type Work,
} from 'haven-console/server';
import { askFeatures } from '../../identity/server';

export type Platform = Pick<Stored<'software'>, 'id' | 'name' | 'guid' | 'allowSignup'> & { redirectUrl: string };

export interface Address {
  redirect_uri?: string;
  portal?: string;
}

/** The address is compared whole, character for character. `portal` only chooses among programs that share one. */
export async function platformAt(db: Db, { redirect_uri: redirectUrl = '', portal }: Address): Promise<Platform> {
  const found = await db
    .selectFrom('software')
    .selectAll()
    .where('redirectUrl', '=', redirectUrl)
    .orderBy('id')
    .execute();
  const software =
    found.find(({ id, guid, code, name }) => portal && [String(id), guid, code, name].includes(portal)) ?? found[0];
  if (!software) throw forbidden('PLATFORM_NOT_REGISTERED');
  return { ...software, redirectUrl };
}

/** The query string with which a mailed link leads back through the gateway. It is empty for an unregistered address. */
export async function registeredAddress(
  { db }: Reader,
  { redirect_uri, sso, portal }: Address & { sso?: string },
): Promise<Record<string, string>> {
  const isRegistered =
    redirect_uri &&
    (await db.selectFrom('software').select('id').where('redirectUrl', '=', redirect_uri).executeTakeFirst());
  return isRegistered ? { redirect_uri, ...(sso && { sso }), ...(portal && { portal }) } : {};
}

export async function softwareIdsOf(reader: Reader, userId: number): Promise<number[]> {
  const entity = reader.app.entity('user');
  return idsIn((await findRow(reader, entity, userId, everyRow(reader.db, entity))).softwareIds);
}

/** A platform is open to its own users, and to every role that may sign in to the console. */
export async function demandAdmitted(reader: Reader, user: Stored<'user'>, platform: Platform): Promise<void> {
  const isOpen = reader.app.settings.SIGN_IN_ROLES.includes(user.roleId);
  if (!isOpen && !(await softwareIdsOf(reader, user.id)).includes(platform.id)) throw forbidden('USER_NOT_ALLOWED');
  await askFeatures(reader.app, (hooks) => hooks.admitElsewhere?.(reader, user));
}

/** Whoever passes the gateway is one of the platform's users from then on. */
export async function passGateway(
  work: Work,
  user: Stored<'user'>,
  loginId: number,
  platform: Platform,
): Promise<void> {
  const login = await work.db.selectFrom('login').select('mustEnrol').where('id', '=', loginId).executeTakeFirst();
  if (login?.mustEnrol) throw forbidden('SECOND_FACTOR_REQUIRED');
  await demandAdmitted(work, user, platform);
  const held = await softwareIdsOf(work, user.id);
  if (!held.includes(platform.id)) await updateOne(work, 'user', user.id, { softwareIds: [...held, platform.id] });
  const description = `Signed on to ${platform.name}`;
  work.record({ action: 'sso', category: 'access', description, objectType: 'software', objectId: platform.id });
}
