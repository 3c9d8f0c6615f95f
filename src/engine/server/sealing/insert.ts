import type { Work } from '../core/work';
import { insertAll, type Columns } from '../store/database';
import { reserveIds } from '../store/reserved-ids';

/** Inserts rows with their sealed columns sealed, and returns their ids in order. */
export async function insertSealed({ app, db }: Work, table: string, rows: Columns[]): Promise<number[]> {
  const seal = app.seals.of(table);
  if (seal.columns.length === 0) return insertAll(db, table, rows);
  // A value is bound to its row's id, so that must be known first.
  const fresh = await reserveIds(db, app.store.dialect, table, rows.filter(({ id }) => id === undefined).length);
  const ids = rows.map(({ id }) => (id as number | undefined) ?? (fresh.shift() as number));
  await insertAll(
    db,
    table,
    ids.map((id, index) => seal.seal(id, { ...rows[index], id })),
  );
  return ids;
}
