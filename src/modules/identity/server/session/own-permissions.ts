import type { Handler } from 'haven-console/server';
import { cachedRightsOf, covers, PROFILE_COLUMNS, type Profile } from '../profiles/rights';

/** Someone who changes accounts or profiles is also told which are above them, so that no screen offers those. */
export const ownPermissions: Handler<'ownPermissions'> = async ({ app, actor, db }) => {
  const { user = [], permissionProfile = [] } = actor.permissions;
  const isManager = [...user, ...permissionProfile].some((action) => action === 'update' || action === 'delete');
  const own = { ...actor, scope: actor.scope as Profile['scope'] };
  if (actor.administrator || !isManager) return own;
  const profiles = await db
    .selectFrom('permissionProfile')
    .select(['id', ...PROFILE_COLUMNS])
    .orderBy('id')
    .execute();
  const above = profiles.filter((profile) => !covers(actor, cachedRightsOf(app, profile)));
  const roleIds = Object.values(app.catalog.access.roles).flatMap(({ id, profile }) =>
    above.some(({ builtIn }) => builtIn === profile) ? id : [],
  );
  return { ...own, outrankedBy: { profileIds: above.map(({ id }) => id), roleIds } };
};
