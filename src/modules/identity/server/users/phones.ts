import { conflict, rulesFor, type Issue, type Stored, type Work } from 'haven-console/server';
import { findAccount } from '../session/logins';

const TAKEN: Issue = { msg: 'PHONE_ALREADY_EXISTS', param: 'phoneNumber' };

/** Never at sign-up or for one's own account, where a refusal would tell anyone whose number has an account. */
async function isRefused(
  { db, actor, guard }: Work,
  { id = 0, phoneNumber }: Partial<Stored<'user'>>,
): Promise<boolean> {
  if (!phoneNumber || actor.userId === null || actor.userId === id) return false;
  await guard('phone number', phoneNumber);
  const others = db.selectFrom('user').select('id').where('phoneNumber', '=', phoneNumber).where('id', '!=', id);
  return Boolean(await others.limit(1).executeTakeFirst());
}

export const phones = rulesFor('user', {
  /** A person who is entered twice is told of both fields at once. */
  async authorize({ work, action, values }) {
    if (action === 'create' && (await isRefused(work, values)) && (await findAccount(work.db, String(values.email))))
      throw conflict([{ msg: 'EMAIL_ALREADY_REGISTERED', param: 'email' }, TAKEN]);
  },

  /** After the write, so that the rows of one import are checked against each other too. */
  async afterWrite({ work, previous, row }) {
    if (row.phoneNumber !== previous?.phoneNumber && (await isRefused(work, row))) throw conflict(TAKEN);
  },
});
