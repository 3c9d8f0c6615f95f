import type { Entity, Field } from '../../contract/catalog';
import { joinTable } from '../../contract/storage';
import { memo } from '../core/memo';
import { chunks, insertAll, untyped, type Columns, type Db } from '../store/database';
import { prepared } from '../store/prepared';
import { idsIn, linkFields, type Row } from './rows';

const queries = memo<(db: Db, ownerIds: number[]) => Promise<Columns[]>>(Infinity);

const linksIn = (table: string): ReturnType<typeof queries> =>
  queries(table, () =>
    prepared((db, ownerIds: number[]) =>
      untyped(db).selectFrom(table).select(['ownerId', 'targetId']).where('ownerId', 'in', ownerIds).orderBy('id'),
    ),
  );

/** Adds to each row the ids of its many-references, in the order in which they were given. */
export async function loadLinks(db: Db, entity: Entity, rows: Row[]): Promise<Row[]> {
  for (const { name } of linkFields(entity)) {
    const lists = new Map(rows.map((row) => [row.id, (row[name] = []) as number[]]));
    for (const ids of chunks([...lists.keys()], 1000)) {
      for (const { ownerId, targetId } of await linksIn(joinTable(entity.name, name))(db, ids))
        lists.get(ownerId as number)?.push(targetId as number);
    }
  }
  return rows;
}

export async function replaceLinks(db: Db, entity: Entity, field: Field, rows: Row[]): Promise<void> {
  const table = joinTable(entity.name, field.name);
  for (const ids of chunks(rows.map(({ id }) => id)))
    await untyped(db).deleteFrom(table).where('ownerId', 'in', ids).execute();
  await insertAll(
    db,
    table,
    rows.flatMap((row) => idsIn(row[field.name]).map((targetId) => ({ ownerId: row.id, targetId }))),
  );
}
