import { ROLE } from 'haven-console/roles';
import type { Reader, Stored, Tables } from 'haven-console/server';
import type { SelectQueryBuilder } from 'kysely';

/** The accounts that hold the administrator profile, by choice or by their role. A restricted role cuts it away. */
export function administrators({
  app,
  db,
}: Pick<Reader, 'app' | 'db'>): SelectQueryBuilder<Tables, 'user', { id: number }> {
  const profile = db.selectFrom('permissionProfile').select('id').where('builtIn', '=', 'administrator');
  const unrestricted = Object.values(app.catalog.access.roles).flatMap(({ id, restricted }) => (restricted ? [] : id));
  return db
    .selectFrom('user')
    .select('id')
    .where('roleId', 'in', unrestricted as Stored<'user'>['roleId'][])
    .where((eb) => eb.or([eb('profileId', '=', profile), eb('profileId', 'is', null).and('roleId', '=', ROLE.admin)]));
}
