import { invalid, rulesFor, type Columns } from 'haven-console/server';
import { sendVerification } from '../links';
import { endLogins } from '../session/logins';
import { hashPassword } from '../session/passwords';

const DERIVED = /^[0-9a-f]{128}$/;

/** Done before the write where that is possible, since hashing would hold up other writers. */
async function addHash(values: Columns): Promise<void> {
  if (typeof values.password !== 'string' || values.passwordHash) return;
  if (!DERIVED.test(values.password)) throw invalid({ msg: 'PASSWORD_NOT_DERIVED', param: 'password' });
  values.passwordHash = await hashPassword(values.password);
}

/** A caller gives a password only to a new account. From then on it is its owner's alone. */
export const credentials = rulesFor('user', {
  probe: ({ values, previous }) => (previous ? undefined : addHash(values)),

  async authorize({ values, previous }) {
    // The specified form sends 55 with every edit, which would lock out anyone who chose another count.
    if (previous || !values.password) delete values.iterationCount;
    await addHash(values);
  },

  async afterWrite({ work, previous, row }) {
    const works = row.active && !row.isBlocked;
    // Ended, not just refused, so that unblocking brings no old token back.
    if (previous?.active && !previous.isBlocked && !works) await endLogins(work, row.id);
    // A sign-up mails its own link.
    const isAddedByHand = !previous && work.actor.holder !== null;
    if (isAddedByHand && !row.isBlocked && !(works && row.passwordHash)) await sendVerification(work, row);
  },
});
