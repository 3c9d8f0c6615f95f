import { ROLE, type Db } from 'haven-console/server';
import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../../../generated/tables';

/** The accounts that hold the administrator profile, by choice or by their role. A client role cuts it away. */
export function administrators(db: Db): SelectQueryBuilder<Tables, 'user', { id: number }> {
  const profile = db.selectFrom('permissionProfile').select('id').where('builtIn', '=', 'administrator');
  return db
    .selectFrom('user')
    .select('id')
    .where('roleId', '!=', ROLE.client)
    .where((eb) => eb.or([eb('profileId', '=', profile), eb('profileId', 'is', null).and('roleId', '=', ROLE.admin)]));
}
