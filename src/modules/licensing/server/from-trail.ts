/** The event of a delete holds the row's last values, so a license of which no copy was kept can be read from the trail. */
import { sortKey, type Change, type Db, type Stored } from 'haven-console/server';
import type { Attributes } from '../contract/license-terms';
import { presumedInheritance } from './inheritance';
import type { Terms } from './license-file';

type Values = Record<string, unknown>;

export interface Kept {
  license: Partial<Stored<'license'>>;
  instances: Partial<Stored<'licenseInstance'>>[];
}

/** The deletes of `entity`'s rows in which `field` had `value`, oldest first. */
async function deletesOf(
  db: Db,
  entity: string,
  field: string,
  value: string | number,
): Promise<{ eventId: number; row: Values }[]> {
  const events = await db
    .selectFrom('systemEvent')
    .select(['id', 'objectId', 'changes'])
    .where('performedOn__key', '=', sortKey(entity))
    .where('action', '=', 'delete')
    .where('changes', 'like', `%"${field}":{"before":${JSON.stringify(value)},%`)
    .orderBy('id')
    .execute();
  return events
    .map(({ id, objectId, changes }) => {
      const parts = Object.entries(JSON.parse(changes ?? '{}') as Record<string, Change>);
      const values = parts.flatMap(([name, change]) => ('before' in change ? [[name, change.before] as const] : []));
      return { eventId: id, row: { ...Object.fromEntries(values), id: objectId } as Values };
    })
    .filter(({ row }) => row[field] === value);
}

export async function keptInTrail(db: Db, { licenseId, serial }: Terms): Promise<Kept | undefined> {
  const last = (await deletesOf(db, 'license', 'serial', serial)).findLast(({ row }) => row.id === licenseId);
  if (!last) return undefined;
  const { attributes = {}, templateId } = last.row as { attributes?: Attributes; templateId?: number };
  const inherited =
    last.row.inheritedAttributes ?? (templateId && (await presumedInheritance(db, templateId, attributes)));
  // The instances that went with the license follow it in the trail. Earlier ones were deleted on purpose.
  const instances = (await deletesOf(db, 'licenseInstance', 'licenseId', licenseId)).filter(
    ({ eventId }) => eventId > last.eventId,
  );
  return {
    license: {
      ...last.row,
      attributes: JSON.stringify(attributes),
      inheritedAttributes: inherited ? JSON.stringify(inherited) : null,
    },
    instances: instances.map(({ row }) => row),
  };
}
