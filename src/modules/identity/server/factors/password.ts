import { forbidden, invalid, type Reader, type Stored } from 'haven-console/server';
import { usesPassword } from '../hooks';
import { guessSlowly } from '../limits';
import { writeAside } from '../session/aside';
import { accessEvent } from '../session/events';
import { ownAccount } from '../session/logins';
import { isRightPassword } from '../session/passwords';

const RECENT_MS = 5 * 60_000;

/**
 * A token alone never changes a factor. A wrong password is a 400, since a 401 would sign the console out. For an
 * account without a password, a sign-in of the last minutes is the proof.
 */
export async function demandPassword(call: Reader & { body: { password: string } }): Promise<Stored<'user'>> {
  const user = await ownAccount(call);
  if (!(await usesPassword(call, user))) {
    await demandRecentPassword(call);
    return user;
  }
  const failure = accessEvent('login-failed', 'Wrong password for a change of second factors', user.id);
  const guess = { kind: 'password', subject: user.email, version: user.passwordHash, failure };
  const isRight = await guessSlowly(call, guess, () => isRightPassword(user.passwordHash, call.body.password));
  if (!isRight) throw invalid({ msg: 'WRONG_PASSWORD', param: 'password' });
  await writeAside(call, ({ db, actor }) =>
    db.updateTable('login').set({ confirmedAt: new Date().toISOString() }).where('id', '=', actor.loginId).execute(),
  );
  return user;
}

/** For the calls that have no body to carry a password in. */
export async function demandRecentPassword(reader: Reader): Promise<void> {
  const { db, actor } = reader;
  const recent = await db
    .selectFrom('login')
    .select('id')
    .where('id', '=', actor.loginId)
    .where('confirmedAt', '>', new Date(Date.now() - RECENT_MS).toISOString())
    .executeTakeFirst();
  if (recent) return;
  throw (await usesPassword(reader, await ownAccount(reader)))
    ? forbidden('PASSWORD_NEEDED')
    : forbidden('SIGN_IN_AGAIN');
}
