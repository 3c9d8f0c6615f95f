import type { Migration } from '../../contract/storage';
import { StoredSchema } from '../../contract/stored-schema';
import { DATA_KEY, keptSeries, newKey, type Keyring } from '../core/keyring';
import type { Db } from '../store/database';
import { DataKeys } from './data-keys';
import { TableSeal } from './table-seal';

/** What is sealed is read from the migrations, so the tables of a module that is left out are among it. */
export class Seals {
  readonly schema = new StoredSchema();
  readonly #tables = new Map<string, TableSeal>();

  constructor(
    migrations: Migration[],
    readonly keys: DataKeys,
  ) {
    for (const { steps } of migrations) for (const step of steps) this.schema.apply(step);
  }

  of(table: string): TableSeal {
    const seal = this.#tables.get(table) ?? new TableSeal(table, this.schema, this.keys);
    this.#tables.set(table, seal);
    return seal;
  }
}

/** `isFirst` says that this start has made the first data key. */
export async function openSeals(
  migrations: Migration[],
  keyring: Keyring,
  db: Db,
): Promise<{ seals: Seals; isFirst: boolean }> {
  let keys = await keptSeries(db, keyring.present, DATA_KEY);
  const isFirst = keys.length === 0;
  if (isFirst) keys = [await keyring.kept(`${DATA_KEY}:1`, newKey)];
  return { seals: new Seals(migrations, new DataKeys(keys)), isFirst };
}
