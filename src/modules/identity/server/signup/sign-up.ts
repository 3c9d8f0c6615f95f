import { randomUUID } from 'node:crypto';
import { acceptInput, DEFAULT_ITERATIONS, deleteMany, entityNamed, forbidden, idsIn, insertOne, invalid, ROLE, sortKey, updateOne, write, type Handler, type NewValues, type Stored, type Work } from 'haven-console/server';
import { platformAt, softwareIdsOf, wayBack } from '../../../sso/server';
import { therapistRefusal } from '../../../wellbeing/server';
import { limitTrigger } from '../limits';
import { writeDiscreetly } from '../links/discreet';
import { checkedEmail } from '../links/requests';
import { sendAlreadyRegistered, sendVerification } from '../links/send';
import { spendLink, type Link } from '../links/tokens';
import { findAccount } from '../session/logins';
import { hashPassword } from '../session/passwords';
import { isUnverifiedSignup } from './pending';
import { digestsOfSignup, leaveTrace } from './trace';

type User = Stored<'user'>;

async function acceptInvitation(work: Work, token: string, email: string): Promise<Link> {
  const invitation = await spendLink(work, token, 'invitation');
  if (sortKey(invitation.email) !== sortKey(email)) throw invalid({ msg: 'TOKEN_MISMATCH', param: 'email' });
  return invitation;
}

/** They may have been blocked, or given another role, since they invited. */
const ifStillTherapist = async ({ db }: Work, id?: number | null): Promise<number | null> =>
  id && !(await therapistRefusal(db, id)) ? id : null;

/** Anybody can type anybody's address, so an unverified sign-up holds no claim to it. Its invitation still counts. */
async function createAccount(work: Work, values: NewValues<'user'>, replaced?: User): Promise<User> {
  const earlier = values.roleId === ROLE.user ? replaced?.therapistId : null;
  const therapistId = values.therapistId ?? (await ifStillTherapist(work, earlier));
  if (replaced) await deleteMany(work, 'user', [replaced.id]);
  const user = await insertOne(work, 'user', { ...values, therapistId, active: false });
  await work.db.insertInto('pendingSignup').values({ userId: user.id }).execute();
  return user;
}

/** An invitation went to the address, so its holder may fill in the Pending account that an administrator made. */
async function completeAccount(work: Work, account: User, values: NewValues<'user'>): Promise<User> {
  const { firstName, lastName, passwordHash, iterationCount, phoneNumber, avatar, language } = values;
  const therapistId = account.roleId === ROLE.user ? values.therapistId : null;
  const given = { firstName, lastName, passwordHash, iterationCount, phoneNumber, avatar, language, therapistId };
  const softwareIds = [...new Set([...(await softwareIdsOf(work, account.id)), ...idsIn(values.softwareIds)])];
  const filled = Object.fromEntries(Object.entries(given).filter(([, value]) => value != null));
  return updateOne(work, 'user', account.id, { ...filled, softwareIds });
}

/** Ids are handed out in order, so a sign-up that took none would show in the id of the next. */
async function spendId(work: Work): Promise<number> {
  const unrecorded = { ...work, record: () => undefined, afterCommit: () => undefined };
  const standIn = { firstName: '-', lastName: '-', email: `${randomUUID()}@example.invalid` };
  const { id } = await insertOne(unrecorded, 'user', standIn);
  await work.db.deleteFrom('user').where('id', '=', id).execute();
  return id;
}

/** That someone has an account is health data, so the answer is made from what was sent. */
export const signUp: Handler<'signUp'> = async (call) => {
  const { firstName, lastName, phoneNumber, avatar, language, password, linktoken } = call.body;
  const { iterationCount = DEFAULT_ITERATIONS } = call.body;
  const email = checkedEmail(call.body.email);
  const roleId = call.body.roleId === ROLE.therapist && !linktoken ? ROLE.therapist : ROLE.user;
  const platform = call.query.redirect_uri ? await platformAt(call.db, call.query) : undefined;
  if (platform && !platform.allowSignup) throw forbidden('SIGNUP_NOT_ALLOWED');
  // Counted by itself and first, so that refused sign-ups count too and none past the limit costs a hash.
  await write(call, (work) => limitTrigger(work, 'signup', email));
  const names = { firstName: firstName.trim(), lastName: lastName.trim() };
  const person = { ...names, email, phoneNumber, avatar, language, iterationCount, roleId };
  const accepted = await acceptInput(call.actor, entityNamed('user'), person, { call: 'create' });
  const passwordHash = await hashPassword(password);
  const digests = await digestsOfSignup(call, email, password, iterationCount);
  const gateway = await wayBack(call.db, call.query);

  const id = await writeDiscreetly(call, async (work) => {
    const invitation = linktoken ? await acceptInvitation(work, linktoken, email) : undefined;
    const therapistId = await ifStillTherapist(work, invitation?.therapistId);
    const values = { ...accepted, passwordHash, therapistId, softwareIds: platform ? [platform.id] : [] };
    const found = await findAccount(work.db, email);
    const isPending = found && !found.active && !found.isBlocked;
    let user: User | undefined;
    if (!found || (isPending && (await isUnverifiedSignup(work.db, found.id))))
      user = await createAccount(work, values, found);
    else if (isPending && invitation) user = await completeAccount(work, found, values);
    else await sendAlreadyRegistered(work, found, gateway);
    if (user) await sendVerification(work, user, gateway);
    await leaveTrace(work, email, digests);
    return user?.id ?? spendId(work);
  });
  return { id, email, roleId, active: false };
};
