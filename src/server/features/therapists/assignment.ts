import { ROLE } from '../../../contract/roles';
import { profileRights } from '../../access/profiles';
import { invalid } from '../../core/failure';
import { rulesFor } from '../../resource/rules';
import type { Db } from '../../store/database';

/** A therapist by role, or anyone whose profile reaches assigned users. */
async function takesUsers(db: Db, id: number): Promise<boolean> {
  const account = await db.selectFrom('user').select(['roleId', 'profileId']).where('id', '=', id).executeTakeFirst();
  if (!account) return false;
  return account.roleId === ROLE.therapist || (await profileRights(db, account)).scope === 'assigned';
}

export const assignment = rulesFor('user', {
  async authorize({ work: { db, actor }, action, values, previous }) {
    const { therapistId } = values;
    const isNew = therapistId && therapistId !== previous?.therapistId;
    if (isNew && (therapistId === previous?.id || !(await takesUsers(db, therapistId))))
      throw invalid({ msg: 'NOT_A_THERAPIST', param: 'therapistId' });
    if (action === 'create' && actor.scope === 'assigned') values.therapistId = actor.userId;
  },
});
