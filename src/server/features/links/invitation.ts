import { ROLE } from '../../../contract/roles';
import { conflict, forbidden, invalid } from '../../core/failure';
import type { Handler } from '../../core/feature';
import { write, type Work } from '../../core/work';
import type { Stored } from '../../store/database';
import { limitTrigger } from '../limits';
import { findAccount, ownAccount } from '../session/logins';
import { checkedEmail } from './requests';
import { sendInvitation } from './send';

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
  return asked;
}

export const invite: Handler<'sendInvitation'> = async (call) => {
  const email = checkedEmail(call.body.email);
  // Counted by itself and first, since a refusal tells that the address is registered.
  await write(call, (work) => limitTrigger(work, 'invitation', email));
  return write(call, async (work) => {
    const inviter = await ownAccount(work);
    const therapistId = await therapistFor(work, inviter, call.body.therapistId);
    if ((await findAccount(work.db, email))?.active)
      throw conflict({ msg: 'EMAIL_ALREADY_REGISTERED', param: 'email' });
    return {
      link: await sendInvitation(work, { email, therapistId, language: call.body.language ?? inviter.language }),
    };
  });
};
