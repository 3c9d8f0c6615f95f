/** Turns a sheet's rows into what is to be written, and finds all that can be found without writing. */
import type { Entity } from '../../../contract/catalog';
import { isEmpty, parseJsonOrKeep, refuse, type Checked, type Issue } from '../../../contract/kinds/kind';
import { fieldNameIn, under } from '../../../contract/params';
import { targetNames } from '../../../contract/sheet/cells';
import type { Reader } from '../../core/work';
import type { Columns } from '../../store/database';
import { checkFields } from '../input';
import { present } from '../present';
import { readable, rowsById } from '../read';
import type { Values } from '../rows';
import type { CellReader } from './cell-reader';
import type { MatchedColumn } from './layout';
import { MAX_PROBLEMS, type Problem } from './problems';
import { namesIn } from './references';
import { inTurns, isBlank, type Cell, type DataRow } from './sheet';

export type ReadColumn = MatchedColumn & { read: CellReader };

export interface Change {
  row: number;
  values: Values;
  /** Set for an update. */
  of?: { id: number; seenAt: string };
}

export interface Source {
  rows: DataRow[];
  columns: ReadColumn[];
  /** What a new record gets where the file says nothing, such as the parent of a nested list. */
  defaults: Columns;
}

export interface Plan {
  changes: Change[];
  unchanged: number;
  problems: Problem[];
}

export function valueIn({ place, read }: ReadColumn, { cells }: DataRow): Checked {
  const cell = cells[place] as Cell;
  if (isBlank(cell)) return { value: null };
  return typeof cell === 'object' && cell.isBroken ? refuse('IMPORT_BROKEN_CELL') : read(cell);
}

const asJson = (value: unknown): string => JSON.stringify(isEmpty(value) ? null : value);

/** A name that a record has already stays with its target, even where another record has that name too. */
function isUntouched(column: ReadColumn, row: DataRow, read: Checked, record: Columns): boolean {
  const { field, place } = column;
  if (field.reference && asJson(namesIn(column, row.cells[place] ?? '')) === asJson(targetNames(field, record)))
    return true;
  const current = field.jsonText ? parseJsonOrKeep(String(record[field.name])) : record[field.name];
  return 'value' in read && asJson(read.value) === asJson(current);
}

class Planner implements Plan {
  readonly changes: Change[] = [];
  readonly problems: Problem[] = [];
  unchanged = 0;
  readonly #rowsOfIds = new Map<number, number>();
  readonly #id: ReadColumn | undefined;
  readonly #seenAt: ReadColumn | undefined;
  readonly #stored: ReadColumn[];

  constructor(
    private readonly reader: Reader,
    private readonly entity: Entity,
    private readonly source: Source,
  ) {
    this.#id = source.columns.find(({ field }) => field.name === 'id');
    this.#seenAt = source.columns.find(({ field }) => field.name === 'updatedAt');
    this.#stored = source.columns.filter(({ field }) => !field.implied);
  }

  async add(rows: DataRow[]): Promise<void> {
    const ids = rows.map((row) => (this.#id ? valueIn(this.#id, row) : { value: null }));
    const records = await this.#records(ids.flatMap((id) => ('value' in id ? [id.value] : [])));
    rows.forEach((row, index) => {
      const id = ids[index] as Checked;
      // Most often a delimiter in a cell without quotes, which has shifted the rest.
      if (row.extra) this.problems.push({ msg: 'IMPORT_EXTRA_CELLS', row: row.number, ...row.extra });
      else if ('issue' in id) this.#refuse(row, { ...id.issue, param: 'id' });
      else if (id.value === null) this.#take(row);
      else this.#update(row, records.get(id.value));
    });
  }

  async #records(given: unknown[]): Promise<Map<unknown, Columns>> {
    const { reader, entity } = this;
    const ids = given.filter(Number.isSafeInteger) as number[];
    if (ids.length === 0) return new Map();
    const rows = await rowsById(reader.db, entity, readable(reader, entity), ids);
    return new Map((await present(reader, entity, [...rows.values()])).map((record) => [record.id, record]));
  }

  #refuse({ number }: DataRow, issue: Issue): void {
    this.problems.push({ ...issue, row: number });
  }

  #update(row: DataRow, record: Columns | undefined): void {
    if (!record) return this.#refuse(row, { msg: 'IMPORT_ID_UNKNOWN', param: 'id' });
    const earlier = this.#rowsOfIds.get(record.id as number);
    if (earlier) return this.#refuse(row, { msg: 'IMPORT_ID_TWICE', param: 'id', args: { row: earlier } });
    this.#rowsOfIds.set(record.id as number, row.number);
    const seen = this.#seenAt ? valueIn(this.#seenAt, row) : { value: null };
    if ('issue' in seen) return this.#refuse(row, { ...seen.issue, param: 'updatedAt' });
    if (seen.value === null) return this.#refuse(row, { msg: 'IMPORT_UPDATED_AT_NEEDED', param: 'updatedAt' });
    if (Date.parse(String(seen.value)) !== Date.parse(String(record.updatedAt)))
      return this.#refuse(row, { msg: 'CHANGED_MEANWHILE', param: 'updatedAt' });
    this.#take(row, record);
  }

  /** In a new record a blank cell leaves the field its default. In an update it clears the field. */
  #take(row: DataRow, record?: Columns): void {
    const input: Columns = record ? {} : { ...this.source.defaults };
    const issues: Issue[] = [];
    for (const column of this.#stored) {
      const read = valueIn(column, row);
      if (record && isUntouched(column, row, read, record)) continue;
      if ('issue' in read) issues.push(under(column.field.name, read.issue));
      // A blank time of publication is a draft, as an export writes it.
      else if (record || read.value !== null || column.field.publication) input[column.field.name] = read.value;
    }
    const checked = checkFields(this.reader.actor, this.entity, input, { call: record ? 'update' : 'create' });
    issues.push(
      ...checked.issues.filter((issue) => !issues.some(({ param }) => fieldNameIn(param) === fieldNameIn(issue.param))),
    );
    if (issues.length > 0) return issues.forEach((issue) => this.#refuse(row, issue));
    if (record && Object.keys(input).length === 0) return void (this.unchanged += 1);
    const of = record && { id: record.id as number, seenAt: record.updatedAt as string };
    this.changes.push({ row: row.number, values: checked.values, of });
  }
}

export async function planImport(reader: Reader, entity: Entity, source: Source): Promise<Plan> {
  const planner = new Planner(reader, entity, source);
  for await (const rows of inTurns(source.rows)) {
    if (planner.problems.length > MAX_PROBLEMS) break;
    await planner.add(rows);
  }
  return planner;
}
