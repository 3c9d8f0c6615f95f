import { ROLE } from 'haven-console/roles';
import { everyRow, fetchRows, invalid, rulesFor, updateRows, type Reader, type Work } from 'haven-console/server';
import { notify } from '../../../identity/server';

const isBlocked = async ({ db }: Reader, id: number): Promise<boolean> =>
  Boolean((await db.selectFrom('user').select('isBlocked').where('id', '=', id).executeTakeFirst())?.isBlocked);

/** Or they would seem to be in someone's care, and be handed back if the role ever returned. */
async function releaseUsers(work: Work, therapistId: number): Promise<void> {
  const entity = work.app.entity('user');
  const users = await fetchRows(work, entity, everyRow(work.db, entity).where('therapistId', '=', therapistId));
  const drafts = users.map((previous) => ({ previous, values: { therapistId: null } }));
  if (drafts.length > 0) await updateRows(work, entity, drafts);
}

export const assignment = rulesFor('user', {
  async authorize({ work, action, values, previous }) {
    const { actor } = work;
    const { therapistId } = values;
    if (therapistId && therapistId !== previous?.therapistId) {
      if (therapistId === previous?.id) throw invalid({ msg: 'NOT_A_THERAPIST', param: 'therapistId' });
      if (await isBlocked(work, therapistId)) throw invalid({ msg: 'THERAPIST_IS_BLOCKED', param: 'therapistId' });
    }
    if (action === 'create' && actor.scope === 'assigned') values.therapistId = actor.userId;
  },

  async afterWrite({ work, previous, row }) {
    if (previous?.roleId === ROLE.therapist && row.roleId !== ROLE.therapist) await releaseUsers(work, row.id);
    const { id, therapistId } = row;
    if (!therapistId || therapistId === previous?.therapistId) return;
    await notify(work, therapistId, { kind: 'userAssigned', fromId: id, link: `/users/${id}` });
    await notify(work, id, { kind: 'therapistAssigned', fromId: therapistId, link: '/chat' });
  },
});
