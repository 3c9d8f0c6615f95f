import { ROLE, type Handler } from 'haven-console/server';
import { cachedRightsOf, covers, DEFAULT_PROFILES, PROFILE_COLUMNS } from '../profiles/rights';

/** Someone who changes accounts or profiles is also told which are above them, so that no screen offers those. */
export const ownPermissions: Handler<'ownPermissions'> = async ({ actor, db }) => {
  const { user = [], permissionProfile = [] } = actor.permissions;
  const isManager = [...user, ...permissionProfile].some((action) => action === 'update' || action === 'delete');
  if (actor.administrator || !isManager) return actor;
  const profiles = await db
    .selectFrom('permissionProfile')
    .select(['id', ...PROFILE_COLUMNS])
    .orderBy('id')
    .execute();
  const above = profiles.filter((profile) => !covers(actor, cachedRightsOf(profile)));
  const roleIds = Object.values(ROLE).filter((id) => above.some(({ builtIn }) => builtIn === DEFAULT_PROFILES[id]));
  return { ...actor, outrankedBy: { profileIds: above.map(({ id }) => id), roleIds } };
};
