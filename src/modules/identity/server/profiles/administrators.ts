import { ROLE } from 'haven-console/roles';
import { notHidden, type Reader, type Stored, type Tables } from 'haven-console/server';
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';

/** The accounts that hold the administrator profile, by choice or by their role. A restricted role cuts it away, and so does an erasure that is under way. */
export function administrators({
  app,
  db,
}: Pick<Reader, 'app' | 'db'>): SelectQueryBuilder<Tables, 'user', { id: number }> {
  const profile = db.selectFrom('permissionProfile').select('id').where('builtIn', '=', 'administrator');
  const unrestricted = Object.values(app.catalog.access.roles).flatMap(({ id, restricted }) => (restricted ? [] : id));
  return db
    .selectFrom('user')
    .select('id')
    .where(notHidden({ app }, app.entity('user')) ?? sql<SqlBool>`true`)
    .where('roleId', 'in', unrestricted as Stored<'user'>['roleId'][])
    .where((eb) => eb.or([eb('profileId', '=', profile), eb('profileId', 'is', null).and('roleId', '=', ROLE.admin)]));
}
