import { keyColumn, SEARCH_COLUMN, type Derived } from '../../contract/storage';
import { untyped, type Db } from './database';
import { derivedColumns } from './derived';
import { updateTexts } from './update-texts';

const ROWS_AT_ONCE = 200;

/** Brings a table's search text and sort keys up to date with its fields. It writes only the rows that differ. */
export async function deriveAgain(db: Db, table: string, derived: Derived): Promise<void> {
  const columns = [SEARCH_COLUMN, ...derived.keys.map(keyColumn)];
  const page = untyped(db)
    .selectFrom(table)
    .select([...new Set(['id', ...derived.search, ...derived.keys, ...columns])])
    .orderBy('id')
    .limit(ROWS_AT_ONCE);
  for (let after = 0; ;) {
    const rows = await page.where('id', '>', after).execute();
    if (rows.length === 0) return;
    after = rows.at(-1)?.id as number;
    const changed = rows.flatMap((row) => {
      const fresh = derivedColumns(derived, row);
      return columns.every((name) => fresh[name] === row[name]) ? [] : { id: row.id, ...fresh };
    });
    await updateTexts(db, table, changed);
  }
}
