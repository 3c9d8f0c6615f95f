import { endUserLogins, resendUserLink, resetUserFactors } from 'haven-console/client';
import {
  confirm,
  entityNamed,
  features,
  recordCall,
  rights,
  session,
  t,
  titleOf,
  toast,
  type Records,
  type RowAction,
} from 'haven-console/web';
import type { UserHooks } from '../hooks';

export type User = Records['user'];

const isOther = ({ id }: User): boolean => id !== session.get()?.user.id;

/** The server lets nobody change an account that holds more than they do. */
export function isWithinStanding(user: User): boolean {
  const { profileIds = [], roleIds = [] } = rights.get().outrankedBy ?? {};
  return !isOther(user) || !(user.profileId ? profileIds.includes(user.profileId) : roleIds.includes(user.roleId));
}

/** Its messages are `USER.<name>`, and that with `_ASK` and `_DONE`. */
function confirmed(
  name: string,
  when: (user: User) => boolean,
  act: (id: number) => Promise<unknown>,
  alsoSay?: (user: User) => Promise<string>,
): RowAction<User> {
  const label = `USER.${name}`;
  return {
    label,
    permission: 'user.update',
    when: (user) => isWithinStanding(user) && when(user),
    async run(user) {
      const person = titleOf(entityNamed('user'), user);
      const body = [t(`${label}_ASK`, { email: user.email }), await alsoSay?.(user)].filter(Boolean).join(' ');
      if (!(await confirm({ title: t(label), name: person, body }))) return;
      await act(user.id);
      toast('success', t(`${label}_DONE`, { name: person }));
    },
  };
}

const setBlocked = (isBlocked: boolean) => (id: number) => recordCall(entityNamed('user'), 'update', id, { isBlocked });

async function blockWarnings(user: User): Promise<string> {
  const hooks: UserHooks[] = features.flatMap(({ users }) => users ?? []);
  return (await Promise.all(hooks.map((each) => each.blockWarning?.(user)))).filter(Boolean).join(' ');
}

export const accountActions: RowAction<User>[] = [
  confirmed(
    'RESEND',
    ({ active, isBlocked, hasPassword }) => !isBlocked && (!active || hasPassword === false),
    resendUserLink,
  ),
  confirmed('BLOCK', (user) => !user.isBlocked && isOther(user), setBlocked(true), blockWarnings),
  confirmed('UNBLOCK', ({ isBlocked }) => isBlocked, setBlocked(false)),
  confirmed('END_LOGINS', (user) => user.active && !user.isBlocked && isOther(user), endUserLogins),
  confirmed('RESET_FACTOR', (user) => Boolean(user.twoFactor) && isOther(user), resetUserFactors),
];
