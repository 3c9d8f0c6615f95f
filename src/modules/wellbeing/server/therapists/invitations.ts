import { ROLE } from 'haven-console/roles';
import { forbidden, invalid, steady, type Work } from 'haven-console/server';
import type { AccountHooks } from '../../../identity/server';

const therapistWith = (work: Work, id: number): Promise<{ isBlocked: boolean } | undefined> =>
  steady(work.db, work.db.selectFrom('user'))
    .select('isBlocked')
    .where('id', '=', id)
    .where('roleId', '=', ROLE.therapist)
    .executeTakeFirst();

/** They may have been blocked, or given another role, since they invited. */
const ifStillTherapist = async (work: Work, id?: number | null): Promise<number | null> =>
  id && (await therapistWith(work, id))?.isBlocked === false ? id : null;

/** Whoever accepts a therapist's invitation is assigned to them. */
export const invitations: AccountHooks = {
  /** A therapist invites for themselves. Only an administrator names another. */
  async invitationValues(work, inviter, body) {
    const asked = body.therapistId as number | null | undefined;
    const own = inviter.roleId === ROLE.therapist ? inviter.id : null;
    if (asked == null || asked === own) return { therapistId: own };
    if (!work.actor.administrator) throw forbidden({ msg: 'FIELD_NOT_ALLOWED', param: 'therapistId' });
    const named = await therapistWith(work, asked);
    if (!named) throw invalid({ msg: 'REFERENCE_NOT_FOUND', param: 'therapistId' });
    if (named.isBlocked) throw invalid({ msg: 'THERAPIST_IS_BLOCKED', param: 'therapistId' });
    return { therapistId: asked };
  },

  /** The invitation behind a sign-up that is replaced still counts. */
  async signUpValues(work, { roleId, invitation, replaced, completed }) {
    if ((completed?.roleId ?? roleId) !== ROLE.user) return {};
    const invited = await ifStillTherapist(work, invitation?.therapistId);
    return { therapistId: invited ?? (await ifStillTherapist(work, replaced?.therapistId)) };
  },
};
