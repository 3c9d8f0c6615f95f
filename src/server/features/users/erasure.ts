import { entityNamed } from '../../../contract/entities';
import { purgeOrphans } from '../../resource/orphans';
import { rulesFor } from '../../resource/rules';
import { eraseFromEvents } from '../events/erasure';
import { dropInvitationsTo } from '../links/tokens';
import { endLogins } from '../session/logins';

/** The rows that are a person's own go by their references' `x-on-delete`. This is what no reference leads to. */
export const erasure = rulesFor('user', {
  async beforeDelete({ work, row }) {
    await endLogins(work, row.id);
    await eraseFromEvents(work, row.id);
    await dropInvitationsTo(work, row.email);
  },
  afterDelete: ({ work }) => purgeOrphans(work, entityNamed('user')),
});
