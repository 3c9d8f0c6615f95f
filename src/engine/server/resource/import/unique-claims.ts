/** Judges unique values by where the whole file leaves them, although it is saved or tried a batch at a time. */
import { wireName, type Entity } from '../../../contract/catalog';
import type { Issue } from '../../../contract/kinds/kind';
import { derivedOf } from '../../../contract/storage';
import { conflict } from '../../core/failure';
import type { TableSeal } from '../../sealing/table-seal';
import { derivedColumns } from '../../store/derived';
import type { Row, Values } from '../rows';
import { uniqueKeysOf, type IsLeaving, type UniqueKey } from '../unique-keys';

interface Claimant {
  row: number;
  of?: { id: number };
}

interface Ledger {
  unique: UniqueKey;
  /** By a record's id: the key that it has now, and that the file replaces. */
  leaving: Map<number, string | undefined>;
  /** By a key: the row of the file that has taken it. */
  taken: Map<string, number>;
}

export class UniqueClaims {
  readonly #ledgers: Ledger[];

  constructor(
    private readonly entity: Entity,
    private readonly seal: TableSeal,
  ) {
    this.#ledgers = uniqueKeysOf(entity).map((unique) => ({ unique, leaving: new Map(), taken: new Map() }));
  }

  noteUpdate(before: Row, values: Values): void {
    const touched = this.#ledgers.filter(({ unique }) => unique.fields.some(({ name }) => name in values));
    if (touched.length === 0) return;
    const derived = { ...derivedOf(this.entity.fields), search: [] };
    const keyed = (row: Values): Values => ({ ...row, ...this.seal.blindKeys(derivedColumns(derived, row)) });
    const was = keyed(before);
    const is = keyed({ ...before, ...values });
    for (const { unique, leaving } of touched)
      if (unique.of(was) !== unique.of(is)) leaving.set(before.id, unique.of(was));
  }

  /** A value under the database's own index is free only once its record is written. */
  readonly isLeaving: IsLeaving = (field, id, key) =>
    this.#ledgers.some(({ unique, leaving }) => unique.field === field && !unique.isIndexed && leaving.get(id) === key);

  movesIndexedValue({ of }: Claimant): boolean {
    return of !== undefined && this.#ledgers.some(({ unique, leaving }) => unique.isIndexed && leaving.has(of.id));
  }

  /** Takes the keys of rows as they were saved, or refuses those that another row has. Doing it again is harmless. */
  take(batch: Claimant[], rows: Row[]): void {
    const claims = this.#ledgers.flatMap(({ unique, leaving, taken }) =>
      batch.flatMap(({ row, of }, index) => {
        const key = !of || leaving.has(of.id) ? unique.of(rows[index] as Row) : undefined;
        return key === undefined ? [] : [{ field: unique.field, taken, key, row, index }];
      }),
    );
    const issues = claims
      .filter(({ taken, key, row }) => (taken.get(key) ?? row) !== row)
      .map(({ field, index }): Issue => ({
        msg: field.messages?.duplicate ?? 'ALREADY_EXISTS',
        param: wireName(field),
        row: index,
      }));
    if (issues.length > 0) throw conflict(issues);
    for (const { taken, key, row } of claims) taken.set(key, row);
  }
}
