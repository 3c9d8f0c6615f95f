import { allows, conflict, type Handler } from 'haven-console/server';
import { askFeatures } from '../hooks';
import { limitTrigger } from '../limits';
import { writeAside } from '../session/aside';
import { findAccount, ownAccount } from '../session/logins';
import { writeDiscreetly } from './discreet';
import { checkedEmail } from './requests';
import { sendAlreadyRegistered, sendInvitation } from './send';

export const invite: Handler<'sendInvitation'> = async (call) => {
  const email = checkedEmail(call.body.email);
  // Counted by itself and first, so that a refused one counts too.
  await writeAside(call, (work) => limitTrigger(work, 'invitation', email));
  return writeDiscreetly(call, async (work) => {
    const inviter = await ownAccount(work);
    const remembered = await askFeatures(work.app, (hooks) => hooks.invitationValues?.(work, inviter, call.body));
    const account = await findAccount(work.db, email);
    if (account && (account.active || account.isBlocked)) {
      if (allows(work.actor, 'user.create')) throw conflict({ msg: 'EMAIL_ALREADY_REGISTERED', param: 'email' });
      await sendAlreadyRegistered(work, account);
      return {};
    }
    const link = await sendInvitation(work, { email, language: call.body.language ?? inviter.language }, remembered);
    // With the link, the inviter could accept in the other's name and see whether an account appears.
    return work.actor.administrator ? { link } : {};
  });
};
