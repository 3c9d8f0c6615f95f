import { parseArgs } from 'node:util';
import { StartupError, SYSTEM, updateOne, write, type Command, type Reader, type Stored } from 'haven-console/server';
import { resetFactors } from '../factors';
import { askFeatures } from '../hooks';
import { issueLink, revokeLinks } from '../links/tokens';
import { administrators } from '../profiles/administrators';
import { accessEvent } from '../session/events';
import { endLogins, findAccount } from '../session/logins';

async function chosenAdministrator({ app, db }: Reader, email: string | undefined): Promise<Stored<'user'>> {
  const all = await db
    .selectFrom('user')
    .selectAll()
    .where('id', 'in', administrators({ app, db }))
    .orderBy('id')
    .execute();
  if (all.length === 0)
    throw new StartupError('There is no administrator yet. Start the server, which prints a link to create one.');
  const chosen = email ? await findAccount(db, email) : all.length === 1 && all[0];
  if (chosen && all.some(({ id }) => id === chosen.id)) return chosen;
  const problem = email ? `${email} is not an administrator.` : 'There are several administrators.';
  throw new StartupError([`${problem} Name one of these:`, ...all.map((one) => `  ${one.email}`)].join('\n'));
}

/** It prints a link and takes no password, which would stay in the shell's history. */
export const resetAdmin: Command = {
  usage: '[email] [--keep-factors]',
  summary:
    'Let a locked-out administrator back in: unblock, sign out, remove the second factors and print a reset link.',
  async run({ args, open }) {
    const options = { 'keep-factors': { type: 'boolean' }, email: { type: 'string' } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const text = await write({ app: await open(), actor: SYSTEM }, async (work) => {
      const { id, email } = await chosenAdministrator(work, values.email ?? positionals[0]);
      await updateOne(work, 'user', id, { isBlocked: false, active: true, passwordHash: null });
      if (!values['keep-factors']) await resetFactors(work, id);
      await endLogins(work, id);
      await revokeLinks(work, id);
      await askFeatures(work.app, (hooks) => hooks.letInByOperator?.(work, id));
      work.record(accessEvent('password', 'Reset an administrator from the command line', id));
      const link = await issueLink(work, { type: 'reset-request', email, userId: id });
      return `The old password of ${email} no longer works. Choose a new one within an hour:\n  ${link}`;
    });
    console.log(text);
    return 0;
  },
};
