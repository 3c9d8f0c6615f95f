import { sortKey, type Db, type Stored } from 'haven-console/server';

/** The events that changed one record, oldest first. */
export const eventsOn = (
  db: Db,
  entity: 'license' | 'licenseTemplate',
  id: number,
): Promise<Pick<Stored<'systemEvent'>, 'changes'>[]> =>
  db
    .selectFrom('systemEvent')
    .select('changes')
    .where('objectId', '=', id)
    .where('performedOn__key', '=', sortKey(entity))
    .where('changes', 'is not', null)
    .orderBy('id')
    .execute();
