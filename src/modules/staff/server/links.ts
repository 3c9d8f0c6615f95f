/** What an administrator sees and does of other people's links. */
import { conflict, daysFromNow, findRow, rulesFor, write, type Handler } from 'haven-console/server';
import { accessEvent, endLogins } from '../../identity/server';
import { isAhead, isLinked, note, recordOf } from './records';
import { demandProvider } from './sign-in';

const APPROVAL_DAYS = 7;

export const approveStaffLink: Handler<'approveStaffLink'> = (call) =>
  write(call, async (work) => {
    demandProvider(work.app);
    const { id } = await findRow(work, work.app.entity('user'), call.params.id);
    if (isLinked(work, await recordOf(work, id))) throw conflict('STAFF_ALREADY_LINKED');
    await note(work, id, { approvedUntil: daysFromNow(APPROVAL_DAYS) });
    work.record(accessEvent('factor', `Approved linking user #${id} to the identity provider`, id));
  });

export const removeStaffLink: Handler<'removeStaffLink'> = (call) =>
  write(call, async (work) => {
    const { id } = await findRow(work, work.app.entity('user'), call.params.id);
    const record = await recordOf(work, id);
    if (!record?.subjectHash && !record?.approvedUntil) return;
    if (isLinked(work, record)) {
      // It may be the caller's only way in, and theirs the only administrator's.
      if (id === work.actor.userId) throw conflict('STAFF_OWN_LINK');
      await endLogins(work, id);
    }
    await note(work, id, { issuer: null, subjectHash: null, approvedUntil: null, blockedForGroups: false });
    work.record(accessEvent('factor', `Unlinked user #${id} from the identity provider`, id));
  });

export const userRules = rulesFor('user', {
  /** Once anybody else has decided on the block, the groups no longer lift it. */
  async afterWrite({ work: { db }, previous, row }) {
    if (previous && previous.isBlocked !== row.isBlocked)
      await db.updateTable('staffAccount').set({ blockedForGroups: false }).where('userId', '=', row.id).execute();
  },

  async present({ reader, records }) {
    if (!reader.app.settings.OIDC_ISSUER || records.length === 0) return;
    const ids = records.map(({ id }) => id);
    const found = await reader.db.selectFrom('staffAccount').selectAll().where('userId', 'in', ids).execute();
    const byUser = new Map(found.map((record) => [record.userId, record]));
    for (const shown of records) {
      const record = byUser.get(shown.id);
      if (isLinked(reader, record)) shown.staffSignIn = 'linked';
      else if (isAhead(record?.approvedUntil)) shown.staffSignIn = 'approved';
    }
  },
});
