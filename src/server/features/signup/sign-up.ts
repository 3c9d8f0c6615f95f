import { entityNamed } from '../../../contract/entities';
import { sortKey } from '../../../contract/folding';
import { ROLE } from '../../../contract/roles';
import { forbidden, invalid } from '../../core/failure';
import type { Handler } from '../../core/feature';
import { write, type Work } from '../../core/work';
import { acceptInput } from '../../resource/input';
import { deleteMany, insertOne } from '../../resource/typed';
import { limitTrigger } from '../limits';
import { checkedEmail } from '../links/requests';
import { sendVerification } from '../links/send';
import { spendLink, type Link } from '../links/tokens';
import { findAccount } from '../session/logins';
import { hashPassword } from '../session/passwords';
import { platformAt } from '../sso/platforms';
import { isUnverifiedSignup } from './pending';

async function acceptInvitation(work: Work, token: string, email: string): Promise<Link> {
  const invitation = await spendLink(work, token, 'invitation');
  if (sortKey(invitation.email) !== sortKey(email)) throw invalid({ msg: 'TOKEN_MISMATCH', param: 'email' });
  return invitation;
}

/** Anybody can type anybody's address, so an unverified sign-up holds no claim to it. */
async function dropUnverified(work: Work, email: string): Promise<void> {
  const user = await findAccount(work.db, email);
  if (user && !user.isBlocked && (await isUnverifiedSignup(work.db, user.id)))
    await deleteMany(work, 'user', [user.id]);
}

export const signUp: Handler<'signUp'> = async (call) => {
  const { firstName, lastName, phoneNumber, avatar, language, iterationCount, password, linktoken } = call.body;
  const email = checkedEmail(call.body.email);
  const roleId = call.body.roleId === ROLE.therapist && !linktoken ? ROLE.therapist : ROLE.user;
  const platform = call.query.redirect_uri ? await platformAt(call.db, call.query) : undefined;
  if (platform && !platform.allowSignup) throw forbidden('SIGNUP_NOT_ALLOWED');
  // Counted by itself and first, so that refused sign-ups count too and none past the limit costs a hash.
  await write(call, (work) => limitTrigger(work, 'signup', email));
  const names = { firstName: firstName.trim(), lastName: lastName.trim() };
  const person = { ...names, email, phoneNumber, avatar, language, iterationCount, roleId };
  const values = await acceptInput(call.actor, entityNamed('user'), person, { call: 'create' });
  const passwordHash = await hashPassword(password);

  return write(call, async (work) => {
    const invitation = linktoken ? await acceptInvitation(work, linktoken, email) : undefined;
    await dropUnverified(work, email);
    const user = await insertOne(work, 'user', {
      ...values,
      passwordHash,
      active: false,
      therapistId: invitation?.therapistId ?? null,
      softwareIds: platform ? [platform.id] : [],
    });
    await work.db.insertInto('pendingSignup').values({ userId: user.id }).execute();
    // The link leads back through the gateway.
    const { sso, portal } = call.query;
    const gateway = platform && { redirect_uri: platform.redirectUrl, ...(sso && { sso }), ...(portal && { portal }) };
    await sendVerification(work, user, gateway);
    return user;
  });
};
