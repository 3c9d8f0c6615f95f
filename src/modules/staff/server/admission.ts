/** From the person whom the provider vouches for to their account. */
import {
  acceptInput,
  deleteMany,
  Failure,
  forbidden,
  held,
  insertOne,
  updateOne,
  write,
  type Reader,
  type Stored,
  type Work,
} from 'haven-console/server';
import {
  accessEvent,
  demandActive,
  endLogins,
  findAccount,
  isUnverifiedSignup,
  revokeLinks,
} from '../../identity/server';
import type { Person } from './claims';
import { profileFor, roleFor } from './groups';
import { isAhead, isLinked, note, recordOf } from './records';
import { issuerOf } from './settings';

type User = Stored<'user'>;
type Profile = Stored<'permissionProfile'>;

const linkedAccount = ({ app, db }: Reader, { subjectHash }: Person): Promise<User | undefined> =>
  held(db, db.selectFrom('user'))
    .innerJoin('staffAccount', 'staffAccount.userId', 'user.id')
    .selectAll('user')
    .where('subjectHash', '=', subjectHash)
    .where('issuer', '=', issuerOf(app.settings) ?? '')
    .executeTakeFirst();

async function link(work: Work, user: User, { subjectHash }: Person, how: string): Promise<User> {
  await note(work, user.id, { issuer: issuerOf(work.app.settings), subjectHash, approvedUntil: null });
  await revokeLinks(work, user.id);
  work.record(accessEvent('factor', `Linked user #${user.id} to the identity provider, ${how}`, user.id));
  return user;
}

async function linkToOwner(work: Work, person: Person, ownerId: number, known?: User): Promise<User> {
  if (known?.id === ownerId) return known;
  const owner = await held(
    work.db,
    work.db.selectFrom('user').selectAll().where('id', '=', ownerId),
  ).executeTakeFirst();
  if (known || isLinked(work, await recordOf(work, ownerId))) throw forbidden('STAFF_LINKED_ELSEWHERE');
  if (!owner) throw forbidden('STAFF_ATTEMPT_EXPIRED');
  return link(work, owner, person, 'by its owner');
}

/** Only the address's verified owner, with a mapped group, gets far enough to hear that it has an account. */
async function firstSignIn(work: Work, person: Person, profile: Profile): Promise<User> {
  const { email, firstName, lastName } = person;
  if (!email) throw forbidden('STAFF_EMAIL_UNVERIFIED');
  const found = await findAccount(work.db, email);
  // Anybody can type anybody's address, so an unverified sign-up holds no claim to it.
  if (found && !found.isBlocked && (await isUnverifiedSignup(work.db, found.id)))
    await deleteMany(work, 'user', [found.id]);
  else if (found) {
    // Addresses that only look alike are one account here, but may be two people's at the provider.
    const isSame = found.email.toLowerCase() === email.toLowerCase();
    if (!isSame || !isAhead((await recordOf(work, found.id))?.approvedUntil)) throw forbidden('STAFF_EMAIL_TAKEN');
    return link(
      work,
      await updateOne(work, 'user', found.id, { active: true }),
      person,
      'as an administrator approved',
    );
  }
  const given = { email, firstName, lastName };
  const values = await acceptInput(work.actor, work.app.entity('user'), given, { call: 'create' });
  const standing = { roleId: roleFor(work.app, profile), profileId: profile.id, active: true };
  return link(work, await insertOne(work, 'user', { ...values, ...standing }), person, 'as a new account');
}

async function applyProfile(work: Work, user: User, profile: Profile): Promise<User> {
  const isBlocked = user.isBlocked && !(await recordOf(work, user.id))?.blockedForGroups;
  const roleId = roleFor(work.app, profile, user.roleId);
  return updateOne(work, 'user', user.id, { roleId, profileId: profile.id, isBlocked });
}

/** Blocking also stops what does not pass the provider: a password, open logins and whatever rests on the account. */
async function shutOut(work: Work, user: User): Promise<void> {
  if (user.isBlocked) return;
  await updateOne(work, 'user', user.id, { isBlocked: true });
  await note(work, user.id, { blockedForGroups: true });
}

/** Nothing, for someone without a mapped group. That is returned, since a throw would undo their blocking. */
async function accountFor(work: Work, person: Person, ownerId?: number): Promise<User | undefined> {
  await work.guard('staff subject', person.subjectHash);
  const [known, profile] = [await linkedAccount(work, person), await profileFor(work, person.groups)];
  if (!profile) return known && shutOut(work, known).then(() => undefined);
  const user = ownerId
    ? await linkToOwner(work, person, ownerId, known)
    : (known ?? (await firstSignIn(work, person, profile)));
  const updated = await applyProfile(work, user, profile);
  demandActive(updated);
  return updated;
}

/** The account to sign in, with the profile of today's groups. `ownerId` is the one that asked to be linked. */
export async function admit(reader: Reader, person: Person, ownerId?: number): Promise<User> {
  const writer = { app: reader.app, actor: { ...reader.actor, name: 'Identity provider' } };
  try {
    const user = await write(writer, (work) => accountFor(work, person, ownerId));
    if (!user) throw forbidden('STAFF_NO_GROUP');
    return user;
  } catch (error) {
    if (!(error instanceof Failure) || error.status >= 500) throw error;
    // The last administrator keeps the profile, for `reset-admin` to find, but does not get in with it.
    const isLast = error.message === 'LAST_ADMINISTRATOR';
    const refusal = isLast ? forbidden('STAFF_LAST_ADMINISTRATOR') : error;
    await write(writer, async (work) => {
      const known = await linkedAccount(work, person);
      if (isLast && known) await endLogins(work, known.id);
      const description = `Sign-in through the identity provider failed: ${refusal.message}`;
      work.record(accessEvent('login-failed', description, known?.id ?? ownerId));
    });
    throw refusal;
  }
}
