/** Turns a sheet's rows into what is to be written, and finds all that can be found without writing. */
import { findField, type Entity, type Field } from '../../../contract/catalog';
import { isEmpty, parseJsonOrKeep, refuse, type Checked, type Issue } from '../../../contract/kinds/kind';
import { fieldNameIn, under } from '../../../contract/params';
import { targetNames } from '../../../contract/sheet/cells';
import type { Reader } from '../../core/work';
import type { Columns } from '../../store/database';
import { checkFields } from '../input';
import { present } from '../present';
import { readable, rowsById } from '../read';
import { isSameValue, type Row, type Values } from '../rows';
import type { CellReader } from './cell-reader';
import type { MatchedColumn } from './layout';
import { MAX_PROBLEMS, quoted, type Problem } from './problems';
import { namesIn } from './references';
import { inTurns, isBlank, type Cell, type DataRow } from './sheet';
import { deletedRows, uneditedTest, type IsUnedited } from './stale-rows';
import { UniqueClaims } from './unique-claims';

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

const NUMERAL = /^[+-]?\d*[.,]?\d+(?:e[+-]?\d+)?$/i;

/** What a spreadsheet does to a text that looks like a number: 0071 becomes 71, and a long one 1.23457E+11. */
function isRetyped(before: unknown, after: unknown): boolean {
  if (typeof before !== 'string' || typeof after !== 'string') return false;
  if (before === after || !NUMERAL.test(before) || !NUMERAL.test(after)) return false;
  const numberOf = (text: string): number => Number(text.replace(',', '.'));
  return numberOf(before) === numberOf(after) || /e/i.test(after);
}

/** A record that a row of the file names: as it is stored, and as the importer is shown it. */
interface Target {
  row: Row;
  record: Columns;
  isDeleted: boolean;
}

export class Plan {
  readonly changes: Change[] = [];
  readonly problems: Problem[] = [];
  readonly claims: UniqueClaims;
  unchanged = 0;
  /** The rows that were not edited, of records that somebody has changed or deleted since. */
  #outdated = 0;
  readonly #retyped = new Map<ReadColumn, { count: number; before: string; after: string }>();
  readonly #rowsOfIds = new Map<number, number>();
  readonly #id: ReadColumn | undefined;
  readonly #seenAt: ReadColumn | undefined;
  readonly #stored: ReadColumn[];

  constructor(
    private readonly reader: Reader,
    private readonly entity: Entity,
    private readonly source: Source,
  ) {
    this.claims = new UniqueClaims(entity, reader.app.seals.of(entity.name));
    this.#id = source.columns.find(({ field }) => field.name === 'id');
    this.#seenAt = source.columns.find(({ field }) => field.name === 'updatedAt');
    this.#stored = source.columns.filter(({ field }) => !field.implied);
  }

  get notes(): Problem[] {
    const notes = [...this.#retyped].map(([{ field, index }, args]): Problem => {
      return { msg: 'IMPORT_RETYPED', param: field.name, column: index + 1, args };
    });
    return this.#outdated > 0 ? [...notes, { msg: 'IMPORT_OUTDATED_ROWS', args: { count: this.#outdated } }] : notes;
  }

  /** `afterSome` is awaited after every few hundred rows. */
  async make(afterSome?: () => Promise<void>): Promise<void> {
    for await (const rows of inTurns(this.source.rows)) {
      if (this.problems.length > MAX_PROBLEMS) break;
      await this.#add(rows);
      await afterSome?.();
    }
  }

  async #add(rows: DataRow[]): Promise<void> {
    const ids = rows.map((row) => (this.#id ? valueIn(this.#id, row) : { value: null }));
    const given = ids.flatMap((id) => ('value' in id && Number.isSafeInteger(id.value) ? [id.value as number] : []));
    const targets = await this.#targets(given);
    const isUnedited = await uneditedTest(this.reader, this.entity, given);
    rows.forEach((row, index) => {
      const id = ids[index] as Checked;
      // Most often a delimiter in a cell without quotes, which has shifted the rest.
      if (row.extra) this.problems.push({ msg: 'IMPORT_EXTRA_CELLS', row: row.number, ...row.extra });
      else if ('issue' in id) this.#refuse(row, { ...id.issue, param: 'id' });
      else if (id.value === null) this.#create(row);
      else this.#match(row, targets.get(id.value), isUnedited);
    });
  }

  async #targets(ids: number[]): Promise<Map<unknown, Target>> {
    const { reader, entity } = this;
    if (ids.length === 0) return new Map();
    const stored = await rowsById(reader, entity, readable(reader, entity), ids);
    const deleted = await deletedRows(
      reader,
      entity,
      ids.filter((id) => !stored.has(id)),
    );
    const rows = [...stored.values(), ...deleted.values()];
    const records = await present(reader, entity, rows);
    return new Map(
      rows.map((row, index) => [row.id, { row, record: records[index] as Columns, isDeleted: deleted.has(row.id) }]),
    );
  }

  #refuse({ number }: DataRow, issue: Issue): void {
    this.problems.push({ ...issue, row: number });
  }

  #create(row: DataRow): void {
    const { values, issues } = this.#read(row);
    for (const issue of issues) this.#refuse(row, issue);
    if (issues.length === 0) this.changes.push({ row: row.number, values });
  }

  #match(row: DataRow, target: Target | undefined, isUnedited: IsUnedited): void {
    const unknown = { msg: 'IMPORT_ID_UNKNOWN', param: 'id' };
    if (!target) return this.#refuse(row, unknown);
    const earlier = this.#rowsOfIds.get(target.row.id);
    if (earlier) return this.#refuse(row, { msg: 'IMPORT_ID_TWICE', param: 'id', args: { row: earlier } });
    this.#rowsOfIds.set(target.row.id, row.number);
    const seen = this.#seenAt ? valueIn(this.#seenAt, row) : { value: null };
    if ('issue' in seen) return this.#refuse(row, { ...seen.issue, param: 'updatedAt' });
    if (seen.value === null) return this.#refuse(row, { msg: 'IMPORT_UPDATED_AT_NEEDED', param: 'updatedAt' });
    const seenAt = Date.parse(String(seen.value));
    if (!target.isDeleted && seenAt === Date.parse(String(target.row.updatedAt))) return this.#update(row, target);

    const { values, issues } = this.#read(row, target.record);
    const isKept = ([name, value]: [string, unknown]): boolean =>
      isUnedited(target.row, seenAt, findField(this.entity, name) as Field, value);
    if (issues.length > 0 || !Object.entries(values).every(isKept))
      return this.#refuse(row, target.isDeleted ? unknown : { msg: 'CHANGED_MEANWHILE', param: 'updatedAt' });
    this.unchanged += 1;
    if (target.isDeleted || Object.keys(values).length > 0) this.#outdated += 1;
  }

  #update(row: DataRow, { row: stored, record }: Target): void {
    const { values, issues } = this.#read(row, record);
    if (issues.length > 0) return issues.forEach((issue) => this.#refuse(row, issue));
    if (Object.entries(values).every(([name, value]) => name in stored && isSameValue(value, stored[name])))
      return void (this.unchanged += 1);
    for (const column of this.#stored)
      this.#noteIfRetyped(column, stored[column.field.name], values[column.field.name]);
    this.claims.noteUpdate(stored, values);
    this.changes.push({ row: row.number, values, of: { id: stored.id, seenAt: stored.updatedAt as string } });
  }

  #noteIfRetyped(column: ReadColumn, before: unknown, after: unknown): void {
    if (!isRetyped(before, after)) return;
    const known = this.#retyped.get(column) ?? {
      count: 0,
      before: quoted(String(before)),
      after: quoted(String(after)),
    };
    this.#retyped.set(column, { ...known, count: known.count + 1 });
  }

  /** In a new record a blank cell leaves the field its default. In an update it clears the field. */
  #read(row: DataRow, record?: Columns): { values: Values; issues: Issue[] } {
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
    return { values: checked.values, issues };
  }
}
