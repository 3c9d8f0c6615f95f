import { ROLE } from 'haven-console/roles';
import { prepared, type Db, type Reader, type Stored, type Work } from 'haven-console/server';
import { FACTORS, METHOD, type Factor, type FactorClaims } from '../../contract/factors';
import { isRestricted, profileRights } from '../profiles/rights';
import { accessEvent } from '../session/events';
import { holdAccount } from '../session/hold';
import { endLogins } from '../session/logins';
import { mailFactorNotice } from './notice';

export type Factors = Omit<Stored<'secondFactor'>, 'id' | 'userId'>;

const NONE: Factors = {
  otp: false,
  sms: false,
  u2f: false,
  defaultMethod: null,
  otpSecret: null,
  otpStep: null,
  phone: null,
};

export async function factorsOf(db: Db, userId: number): Promise<Factors> {
  await holdAccount(db, userId);
  return (await db.selectFrom('secondFactor').selectAll().where('userId', '=', userId).executeTakeFirst()) ?? NONE;
}

/** The chosen method while it is on, or else the first that is. Nothing means that the account has no second factor. */
export function defaultFactor(factors: Pick<Factors, Factor | 'defaultMethod'>): Factor | undefined {
  const active = FACTORS.filter((factor) => factors[factor]);
  return active.find((factor) => METHOD[factor] === factors.defaultMethod) ?? active[0];
}

/** Of the admin role, and of whoever holds the administrator profile under another. A restricted role cuts that away. */
export async function isFactorRequired(
  { app, db }: Reader,
  account: Pick<Stored<'user'>, 'roleId' | 'profileId'>,
): Promise<boolean> {
  if (!app.settings.REQUIRE_SECOND_FACTOR || isRestricted(app.catalog, account.roleId)) return false;
  return account.roleId === ROLE.admin || (await profileRights({ app, db }, account)).administrator;
}

export async function keysOf(db: Db, userId: number): Promise<Stored<'securityKey'>[]> {
  await holdAccount(db, userId);
  return db.selectFrom('securityKey').selectAll().where('userId', '=', userId).orderBy('id').execute();
}

export async function factorClaims(db: Db, userId: number): Promise<FactorClaims> {
  const factors = await factorsOf(db, userId);
  const first = defaultFactor(factors);
  const keys = factors.u2f ? await keysOf(db, userId) : [];
  return {
    defaultAuthMethod: first ? METHOD[first] : null,
    defaultAuth: first ?? null,
    activeAuth: { otp: factors.otp, sms: factors.sms, u2f: factors.u2f },
    deviceList: keys.map(({ id, devicename }) => ({ id, devicename })),
  };
}

const factorsOfUsers = prepared((db, userIds: number[]) =>
  db
    .selectFrom('secondFactor')
    .select(['userId', ...FACTORS, 'defaultMethod'])
    .where('userId', 'in', userIds),
);

/** Which of these accounts have a second factor switched on. */
export async function usersWithFactor(db: Db, userIds: number[]): Promise<Set<number>> {
  if (userIds.length === 0) return new Set();
  const rows = await factorsOfUsers(db, userIds);
  return new Set(rows.filter(defaultFactor).map(({ userId }) => userId));
}

/** Takes every second factor from an account whose owner has lost them, and ends its logins. */
export async function resetFactors(work: Work, userId: number): Promise<void> {
  await holdAccount(work.db, userId);
  if (defaultFactor(await factorsOf(work.db, userId))) {
    const owner = work.db.selectFrom('user').selectAll().where('id', '=', userId);
    await mailFactorNotice(work, await owner.executeTakeFirstOrThrow(), {});
  }
  for (const table of ['secondFactor', 'securityKey', 'recoveryCode'] as const)
    await work.db.deleteFrom(table).where('userId', '=', userId).execute();
  work.record(accessEvent('factor', `Reset the second factors of user #${userId}`, userId));
  await endLogins(work, userId);
}
