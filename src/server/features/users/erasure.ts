import { entityNamed } from '../../../contract/entities';
import { forgetAnswers } from '../../http/receipts';
import { purgeOrphans } from '../../resource/orphans';
import { rulesFor } from '../../resource/rules';
import { eraseFromEvents } from '../events/erasure';
import { dropInvitationsTo } from '../links/tokens';
import { eraseMessages } from '../messages/erasure';
import { endLogins } from '../session/logins';

/** The rows that are a person's own go by their references' `x-on-delete`. This is what no reference leads to. */
export const erasure = rulesFor('user', {
  async beforeDelete({ work, row }) {
    await endLogins(work, row.id);
    await eraseFromEvents(work, row.id);
    await forgetAnswers(work);
    // A sign-up, which any stranger can make, replaces an unverified account. What its address was sent is not that one's.
    const isReplaced = work.actor.userId === null && !work.actor.administrator;
    await eraseMessages(work, row.id, isReplaced ? undefined : row.email);
    if (!isReplaced) await dropInvitationsTo(work, row.email);
  },
  afterDelete: ({ work }) => purgeOrphans(work, entityNamed('user')),
});
