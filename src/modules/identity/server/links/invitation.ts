import { allows, conflict, forbidden, invalid, ROLE, type Handler, type Stored, type Work } from 'haven-console/server';
import { therapistRefusal } from '../../../wellbeing/server';
import { limitTrigger } from '../limits';
import { writeAside } from '../session/aside';
import { findAccount, ownAccount } from '../session/logins';
import { writeDiscreetly } from './discreet';
import { checkedEmail } from './requests';
import { sendAlreadyRegistered, sendInvitation } from './send';

/** A therapist invites for themselves. Only an administrator names another. */
async function therapistFor(
  { db, actor }: Work,
  inviter: Stored<'user'>,
  asked?: number | null,
): Promise<number | null> {
  const own = inviter.roleId === ROLE.therapist ? inviter.id : null;
  if (asked == null || asked === own) return own;
  if (!actor.administrator) throw forbidden({ msg: 'FIELD_NOT_ALLOWED', param: 'therapistId' });
  const named = await db.selectFrom('user').select('roleId').where('id', '=', asked).executeTakeFirst();
  if (named?.roleId !== ROLE.therapist) throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'therapistId' });
  const refusal = await therapistRefusal(db, asked);
  if (refusal) throw invalid({ msg: refusal, param: 'therapistId' });
  return asked;
}

export const invite: Handler<'sendInvitation'> = async (call) => {
  const email = checkedEmail(call.body.email);
  // Counted by itself and first, so that a refused one counts too.
  await writeAside(call, (work) => limitTrigger(work, 'invitation', email));
  return writeDiscreetly(call, async (work) => {
    const inviter = await ownAccount(work);
    const therapistId = await therapistFor(work, inviter, call.body.therapistId);
    const account = await findAccount(work.db, email);
    if (account && (account.active || account.isBlocked)) {
      if (allows(work.actor, 'user.create')) throw conflict({ msg: 'EMAIL_ALREADY_REGISTERED', param: 'email' });
      await sendAlreadyRegistered(work, account);
      return {};
    }
    const link = await sendInvitation(work, { email, therapistId, language: call.body.language ?? inviter.language });
    // With the link, a therapist could accept in the other's name and see whether an account appears.
    return work.actor.administrator ? { link } : {};
  });
};
