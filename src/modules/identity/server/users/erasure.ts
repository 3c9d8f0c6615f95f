import { forgetAnswers, forgetInTasks, purgeOrphans, removeSafetyCopies, rulesFor } from 'haven-console/server';
import { dropInvitationsTo } from '../links/tokens';
import { eraseMessages } from '../messages/erasure';
import { endLogins } from '../session/logins';

/** The rows that are a person's own go by their references' `x-on-delete`. This is what no reference leads to. */
export const erasure = rulesFor('user', {
  beforeDelete: ({ work, row }) => endLogins(work, row.id),
  /** A large erasure takes many writes, and this is the last: nothing can name the person after it. */
  async afterDelete({ work, row }) {
    await forgetAnswers(work);
    await forgetInTasks(work, row.id);
    work.app.store.noteErasure();
    const isUnasked = work.actor.userId === null && work.actor.holder === null;
    // A sign-up that expires or is replaced does not cost the way back from an upgrade that came before it.
    const madeSince = isUnasked ? new Date(row.createdAt) : undefined;
    work.afterCommit(() => removeSafetyCopies(work.app.settings.DATA_DIR, madeSince));
    // A sign-up, which any stranger can make, replaces an unverified account. What its address was sent is not that one's.
    const isReplaced = isUnasked && !work.actor.administrator;
    await eraseMessages(work, row.id, isReplaced ? undefined : row.email);
    if (!isReplaced) await dropInvitationsTo(work, row.email);
    await purgeOrphans(work, work.app.entity('user'));
  },
});
