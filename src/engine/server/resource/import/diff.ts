/** A preview's rows, old beside new. They are taken from the rows as they were really saved, and then undone. */
import { titleOf, type Entity, type Field } from '../../../contract/catalog';
import type { Schemas } from '../../../contract/generated';
import { isEmpty } from '../../../contract/kinds/kind';
import { importedFields } from '../../../contract/sheet/columns';
import type { Reader } from '../../core/work';
import type { Columns } from '../../store/database';
import { present } from '../present';
import { reachable, rowsById } from '../read';
import type { Row } from '../rows';
import type { Change } from './plan';

type RowChange = Schemas['ImportChange'];

const MAX_ROWS = 1000;
const MAX_CHARACTERS = 2_000_000;

const asJson = (value: unknown): string => JSON.stringify(isEmpty(value) ? null : value);

const sideOf = (record: Columns, fields: Field[]): Columns =>
  Object.fromEntries(
    fields
      .flatMap(({ name, reference }) => (reference ? [name, reference.as] : [name]))
      .map((key) => [key, record[key]]),
  );

export class Diff {
  /** By the row of the file, since a step may run again. */
  readonly #changes = new Map<number, RowChange>();
  readonly #shownRows = new Map<number, Row>();
  #characters = 0;

  constructor(private readonly entity: Entity) {}

  /** Updates, and then new rows, each in the order of the file. */
  get changes(): RowChange[] {
    return [...this.#changes.values()].sort((a, b) => Number(!a.id) - Number(!b.id) || a.row - b.row);
  }

  /** The stored rows of which it shows something. */
  get shownRows(): Row[] {
    return [...this.#shownRows.values()];
  }

  get #isFull(): boolean {
    return this.#changes.size >= MAX_ROWS || this.#characters >= MAX_CHARACTERS;
  }

  /** Call it before a batch is saved, and what it returns with the saved rows. */
  async around(reader: Reader, batch: Change[]): Promise<((saved: Row[]) => Promise<void>) | undefined> {
    if (this.#isFull) return undefined;
    const { entity } = this;
    const ids = batch.flatMap(({ of }) => of?.id ?? []);
    const stored = await rowsById(reader, entity, reachable(reader, entity), ids);
    const earlier = new Map((await present(reader, entity, [...stored.values()])).map((record) => [record.id, record]));
    return async (saved) => {
      for (const [index, after] of (await present(reader, entity, saved)).entries()) {
        const { row, of } = batch[index] as Change;
        if (this.#isFull) return;
        if (of && of.seenAt === saved[index]?.updatedAt) continue;
        if (of) this.#shownRows.set(row, stored.get(of.id) as Row);
        this.#add(row, after, earlier.get(of?.id));
      }
    };
  }

  #add(row: number, after: Columns, before?: Columns): void {
    const fields = importedFields(this.entity).filter(({ name }) => asJson(before?.[name]) !== asJson(after[name]));
    const change: RowChange = { row, fields: fields.map(({ name }) => name), after: sideOf(after, fields) };
    if (before)
      Object.assign(change, { id: before.id, title: titleOf(this.entity, before), before: sideOf(before, fields) });
    if (!this.#changes.has(row)) this.#characters += JSON.stringify(change).length;
    this.#changes.set(row, change);
  }
}
