import { conflict, rulesFor, type Stored, type Work } from 'haven-console/server';
import { ROLE } from 'haven-console/roles';
import { administrators } from '../profiles/administrators';
import { profileRights } from '../profiles/rights';

type User = Stored<'user'>;

const DECIDING = ['roleId', 'profileId', 'active', 'isBlocked'] as const;

/** Runs after the change and under one guard, so two administrators cannot remove each other at once. */
async function keepOne({ app, db, guard }: Work, before: User): Promise<void> {
  if (!before.active || before.isBlocked || !(await profileRights({ app, db }, before)).administrator) return;
  await guard('administrators');
  const passwordless = app.features.flatMap(({ accounts }) => accounts?.passwordless?.(app) ?? []);
  // Only one who can sign in to the console counts.
  const left = await administrators({ app, db })
    .where('roleId', 'in', [ROLE.admin, ...app.settings.SIGN_IN_ROLES] as User['roleId'][])
    .where('active', '=', true)
    .where('isBlocked', '=', false)
    .where((eb) => eb.or([eb('passwordHash', 'is not', null), ...passwordless]))
    .limit(1)
    .executeTakeFirst();
  if (!left) throw conflict('LAST_ADMINISTRATOR');
}

export const lastAdministrator = rulesFor('user', {
  async afterWrite({ work, previous, row }) {
    if (previous && DECIDING.some((name) => previous[name] !== row[name])) await keepOne(work, previous);
  },
  afterDelete: ({ work, row }) => keepOne(work, row),
});
