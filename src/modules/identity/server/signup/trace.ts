/** What every sign-up leaves, so that one for a registered address behaves afterwards like one that made an account. */
import { deriveFurther, sortKey, type App, type Reader, type Work } from 'haven-console/server';
import { publicIterations } from '../session/iterations';
import { digestPassword } from '../session/passwords';

const keyOf = (app: App, email: string): string => app.keys.sign('signup-trace', sortKey(email.trim()));

const digestOf = (app: App, email: string, derived: string): Promise<string> =>
  digestPassword(derived, app.keys.sign('signup-salt', sortKey(email.trim())));

/** The password as it was given, and as a sign-in derives it if the address is told a higher count. It is slow. */
export async function digestsOfSignup(
  reader: Reader,
  email: string,
  derived: string,
  count: number,
): Promise<string[]> {
  const forms = new Set([derived, deriveFurther(derived, (await publicIterations(reader, email)) - count)]);
  return Promise.all([...forms].map((form) => digestOf(reader.app, email, form)));
}

export async function dropTrace({ app, db }: Work, email: string): Promise<void> {
  await db.deleteFrom('signupTrace').where('key', '=', keyOf(app, email)).execute();
}

export async function leaveTrace(work: Work, email: string, digests: string[]): Promise<void> {
  await dropTrace(work, email);
  const shared = { key: keyOf(work.app, email), createdAt: new Date().toISOString() };
  const rows = digests.map((digest) => ({ ...shared, digest }));
  await work.db.insertInto('signupTrace').values(rows).execute();
}

export const traceOf = ({ app, db }: Reader, email: string): Promise<{ digest: string }[]> =>
  db.selectFrom('signupTrace').select('digest').where('key', '=', keyOf(app, email)).execute();

/** Takes as long for an address that nobody has signed up with. */
export async function isSignupPassword(reader: Reader, email: string, derived: string): Promise<boolean> {
  const given = await digestOf(reader.app, email, derived);
  return (await traceOf(reader, email)).some(({ digest }) => digest === given);
}
