import { titleOf } from '../../../contract/catalog';
import { entityNamed } from '../../../contract/entities';
import { endUserLogins, resendUserLink, resetUserFactors } from '../../../generated/client';
import type { Records } from '../../../generated/names';
import { recordCall } from '../../data/records';
import { session } from '../../data/session';
import { t } from '../../i18n';
import type { RowAction } from '../../resource/customize';
import { confirm } from '../../ui/confirm';
import { toast } from '../../ui/toast';

export type User = Records['user'];

const USER = entityNamed('user');

const isOther = ({ id }: User): boolean => id !== session.get()?.user.id;

/** Its messages are `USER.<name>`, and that with `_ASK` and `_DONE`. */
function confirmed(
  name: string,
  when: (user: User) => boolean,
  act: (id: number) => Promise<unknown>,
): RowAction<User> {
  const label = `USER.${name}`;
  return {
    label,
    permission: 'user.update',
    when,
    async run(user) {
      const person = titleOf(USER, user);
      if (!(await confirm({ title: t(label), name: person, body: t(`${label}_ASK`, { email: user.email }) }))) return;
      await act(user.id);
      toast('success', t(`${label}_DONE`, { name: person }));
    },
  };
}

const setBlocked = (isBlocked: boolean) => (id: number) => recordCall(USER, 'update', id, { isBlocked });

export const accountActions: RowAction<User>[] = [
  confirmed(
    'RESEND',
    ({ active, isBlocked, hasPassword }) => !isBlocked && (!active || hasPassword === false),
    resendUserLink,
  ),
  confirmed('BLOCK', (user) => !user.isBlocked && isOther(user), setBlocked(true)),
  confirmed('UNBLOCK', ({ isBlocked }) => isBlocked, setBlocked(false)),
  confirmed('END_LOGINS', (user) => user.active && !user.isBlocked && isOther(user), endUserLogins),
  confirmed('RESET_FACTOR', (user) => Boolean(user.twoFactor) && isOther(user), resetUserFactors),
];
