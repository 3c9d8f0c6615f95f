import { keyColumn, SEARCH_COLUMN, type Column } from '../../contract/storage';
import type { StoredSchema } from '../../contract/stored-schema';
import { Failure } from '../core/failure';
import type { Columns } from '../store/database';
import { isSealed, type DataKeys } from './data-keys';

/** Seals and opens the rows of one table. Each value is bound to its column and to its row's id. */
export class TableSeal {
  /** The columns that are stored sealed. */
  readonly columns: string[];
  /** The key columns of sealed fields. A unique one holds a digest, and any other nothing. */
  readonly #keyColumns: { name: string; isUnique: boolean }[];
  readonly #origins: Record<string, string>;

  constructor(
    private readonly name: string,
    schema: StoredSchema,
    private readonly keys: DataKeys,
  ) {
    const { columns, derived, indexes } = schema.table(name);
    const fields = Object.keys(columns).filter((field) => columns[field]?.holds?.sealed);
    const unique = Object.values(indexes).flatMap((index) => (index.unique ? index.columns : []));
    this.columns = derived?.search.some((field) => fields.includes(field)) ? [...fields, SEARCH_COLUMN] : fields;
    this.#keyColumns = fields
      .map(keyColumn)
      .filter((column) => column in columns)
      .map((column) => ({ name: column, isUnique: unique.includes(column) }));
    this.#origins = Object.fromEntries(
      Object.entries<Column>(columns).map(([field, column]) => [field, schema.originOf(column)]),
    );
  }

  #placeOf(column: string, id: unknown): string {
    return `${this.#origins[column]}#${String(id)}`;
  }

  #open(column: string, id: unknown, stored: unknown): string {
    const text = this.keys.open(this.#placeOf(column, id), String(stored));
    if (text !== undefined) return text;
    const args = { table: this.name, id: Number(id), field: column };
    throw new Failure(500, 'SEAL_BROKEN', [{ msg: 'SEAL_BROKEN', args }]);
  }

  /** Opens, in place, the sealed columns that the row has. It must have its id. */
  open<Row extends object>(row: Row): Row {
    const values = row as Columns;
    for (const column of this.columns)
      if (values[column] != null) values[column] = this.#open(column, values.id, values[column]);
    return row;
  }

  /** For a row that is between two shapes: a value that is not sealed yet is taken as it is. */
  openIfSealed(column: string, id: unknown, stored: unknown): unknown {
    return isSealed(stored) ? this.#open(column, id, stored) : stored;
  }

  sealValue(column: string, id: unknown, value: unknown): unknown {
    const isWanted = value != null && this.keys.version > 0 && this.columns.includes(column);
    return isWanted ? this.keys.seal(this.#placeOf(column, id), String(value)) : value;
  }

  /** `values` as they are stored in the row with this id. */
  seal<Values extends object>(id: number, values: Values): Values {
    if (this.columns.length === 0) return values;
    const sealed: Columns = { ...(values as Columns) };
    for (const column of this.columns)
      if (column in sealed) sealed[column] = this.sealValue(column, id, sealed[column]);
    return sealed as Values;
  }

  /** Takes the text of sealed fields out of a row's key columns, in place. */
  blindKeys(derived: Columns): Columns {
    for (const { name, isUnique } of this.#keyColumns) {
      const key = derived[name];
      derived[name] = isUnique && typeof key === 'string' ? this.keys.digest(this.#placeOf(name, ''), key) : null;
    }
    return derived;
  }
}
