import { randomUUID } from 'node:crypto';
import { ROLE } from 'haven-console/roles';
import {
  acceptInput,
  DEFAULT_ITERATIONS,
  deleteMany,
  insertOne,
  invalid,
  sortKey,
  updateOne,
  write,
  type Handler,
  type NewValues,
  type Stored,
  type Work,
} from 'haven-console/server';
import { askFeatures, wayBack, type SignUp } from '../hooks';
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

/** Anybody can type anybody's address, so an unverified sign-up holds no claim to it.  */
async function createAccount(work: Work, values: NewValues<'user'>, replaced?: User): Promise<User> {
  if (replaced) await deleteMany(work, 'user', [replaced.id]);
  const user = await insertOne(work, 'user', { ...values, active: false });
  await work.db.insertInto('pendingSignup').values({ userId: user.id }).execute();
  return user;
}

/** An invitation went to the address, so its holder may fill in the Pending account that an administrator made. */
async function completeAccount(
  work: Work,
  account: User,
  values: NewValues<'user'>,
  added: NewValues<'user'>,
): Promise<User> {
  const { firstName, lastName, passwordHash, iterationCount, phoneNumber, avatar, language } = values;
  const given = { firstName, lastName, passwordHash, iterationCount, phoneNumber, avatar, language, ...added };
  return updateOne(
    work,
    'user',
    account.id,
    Object.fromEntries(Object.entries(given).filter(([, value]) => value != null)),
  );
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
  const asked = Object.values(call.app.catalog.access.roles).find(({ id }) => id === call.body.roleId);
  const roleId = asked?.signsUp && !linktoken ? asked.id : ROLE.user;
  await askFeatures(call.app, (hooks) => hooks.admitSignUp?.(call, call.query));
  // Counted by itself and first, so that refused sign-ups count too and none past the limit costs a hash.
  await write(call, (work) => limitTrigger(work, 'signup', email));
  const names = { firstName: firstName.trim(), lastName: lastName.trim() };
  const person = { ...names, email, phoneNumber, avatar, language, iterationCount, roleId };
  const accepted = await acceptInput(call.actor, call.app.entity('user'), person, { call: 'create' });
  const passwordHash = await hashPassword(password);
  const digests = await digestsOfSignup(call, email, password, iterationCount);
  const gateway = await wayBack(call, call.query);

  const id = await writeDiscreetly(call, async (work) => {
    const invitation = linktoken ? await acceptInvitation(work, linktoken, email) : undefined;
    const values = { ...accepted, passwordHash };
    const added = (earlier: Pick<SignUp, 'replaced' | 'completed'>): Promise<NewValues<'user'>> =>
      askFeatures(work.app, (hooks) =>
        hooks.signUpValues?.(work, { gateway: call.query, roleId, invitation, ...earlier }),
      );
    const found = await findAccount(work.db, email);
    const isPending = found && !found.active && !found.isBlocked;
    let user: User | undefined;
    if (!found || (isPending && (await isUnverifiedSignup(work.db, found.id))))
      user = await createAccount(work, { ...values, ...(await added({ replaced: found })) }, found);
    else if (isPending && invitation)
      user = await completeAccount(work, found, values, await added({ completed: found }));
    else await sendAlreadyRegistered(work, found, gateway);
    if (user) await sendVerification(work, user, gateway);
    await leaveTrace(work, email, digests);
    return user?.id ?? spendId(work);
  });
  return { id, email, roleId, active: false };
};
