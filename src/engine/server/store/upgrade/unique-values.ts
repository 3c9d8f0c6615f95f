import type { KindName } from '../../../contract/catalog';
import { keyOf } from '../../../contract/keys';
import { fieldOfColumn, isKeyColumn, type Index } from '../../../contract/storage';
import type { Columns } from '../database';

/** Which row holds each value of one unique index, while a field of that index is being changed. */
export class UniqueValues {
  readonly #holders = new Map<string, { id: number; isUnchanged: boolean }>();

  constructor(
    private readonly index: Index,
    private readonly field: string,
    /** Under an older rule, rows that clash already stay as they are. */
    private readonly isNewRule: boolean,
    private readonly kind?: KindName,
  ) {}

  get otherFields(): string[] {
    return this.index.columns.map(fieldOfColumn).filter((name) => name !== this.field);
  }

  #keyOf(row: Columns, value: unknown): string | undefined {
    const parts = this.index.columns.map((column) => {
      const isOwn = fieldOfColumn(column) === this.field;
      const part = isOwn ? value : row[fieldOfColumn(column)];
      return isKeyColumn(column) && typeof part === 'string' ? keyOf(isOwn ? this.kind : undefined, part) : part;
    });
    return parts.some((part) => part == null) ? undefined : JSON.stringify(parts);
  }

  /** The first row keeps a value, but one that had it all along goes before one that comes to have it. */
  hold(row: Columns, value: unknown, isUnchanged: boolean): void {
    const key = this.#keyOf(row, value);
    const holder = key === undefined ? undefined : this.#holders.get(key);
    if (key !== undefined && (!holder || (isUnchanged && !holder.isUnchanged)))
      this.#holders.set(key, { id: row.id as number, isUnchanged });
  }

  isTaken(row: Columns, value: unknown, isUnchanged: boolean): boolean {
    const key = this.#keyOf(row, value);
    const holder = key === undefined ? undefined : this.#holders.get(key);
    return holder !== undefined && holder.id !== row.id && (this.isNewRule || !isUnchanged);
  }
}
