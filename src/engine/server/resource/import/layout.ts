/** Finds a sheet's heading row, and the field that each of its columns holds. */
import { findField, type Entity, type Field } from '../../../contract/catalog';
import { fieldsHeaded, headingKey, matchableFields } from '../../../contract/sheet/columns';
import { invalid } from '../../core/failure';
import type { Problem } from './problems';
import { isBlank, textOf, type Fit, type SheetRow } from './sheet';

export interface Column {
  /** From 0. */
  index: number;
  heading: string;
  field?: Field;
  /** The heading names a field that an import never sets, such as a file or the creator. */
  isSkipped?: boolean;
}

export interface MatchedColumn extends Column {
  field: Field;
  /** Where its cell is in a row of data. */
  place: number;
}

export interface Headings {
  headingRow: number;
  /** The number of rows above the headings that are not blank. */
  rowsAbove: number;
  columns: Column[];
  matched: MatchedColumn[];
  problems: Problem[];
}

type Meaning = ReturnType<typeof fieldsHeaded>;

const named = (row: SheetRow, meant: Meaning): number =>
  new Set(row.cells.flatMap((cell) => meant(textOf(cell))[0] ?? [])).size;

const filled = (row: SheetRow): number => row.cells.filter((cell) => !isBlank(cell)).length;

/** A title may happen to be a field's name, so the first row that names two fields goes before one that names one. */
function headingIndex(top: SheetRow[], meant: Meaning): number {
  const widest = Math.max(...top.map(filled));
  const tests: ((row: SheetRow) => boolean)[] = [
    (row) => named(row, meant) > 1 && named(row, meant) * 2 >= filled(row),
    (row) => named(row, meant) > 1,
    (row) => named(row, meant) > 0 && filled(row) > 1,
    (row) => named(row, meant) > 0,
    (row) => filled(row) === widest,
  ];
  return tests.map((test) => top.findIndex(test)).find((index) => index >= 0) ?? 0;
}

/** Known headings count most; then rows that stay within the headings; then, for unknown headings, more of them. */
export function fitFor(entity: Entity): Fit {
  const meant = fieldsHeaded(entity);
  return (top) => {
    const start = headingIndex(top, meant);
    const headings = top[start];
    if (!headings) return -Infinity;
    const overflowing = top.slice(start).filter(({ cells }) => cells.length > headings.cells.length).length;
    return named(headings, meant) * 1_000_000 - overflowing * 1000 + headings.cells.length;
  };
}

/** `mapping` gives a field's name, or nothing, for each column in turn. A column beyond it goes by its heading. */
export function headingsOf(entity: Entity, top: SheetRow[], mapping: (string | null)[] = []): Headings {
  const [meant, matchable] = [fieldsHeaded(entity), matchableFields(entity)];
  const start = headingIndex(top, meant);
  const headings = top[start];
  if (!headings) throw invalid('IMPORT_NO_ROWS');
  const problems: Problem[] = [];
  const taken = new Map<Field, string>();
  const texts = headings.cells.map((cell) => textOf(cell).trim());

  const fieldOf = (index: number, heading: string): Field | undefined => {
    const chosen = mapping[index];
    const candidates = chosen === undefined ? meant(heading) : [findField(entity, chosen ?? '')];
    const [field, other] = matchable.filter((one) => candidates.includes(one));
    if (chosen && !field) throw invalid({ msg: 'IMPORT_UNKNOWN_FIELD', param: 'mapping', args: { field: chosen } });
    // Beside a column `roleId`, one headed `Role` is the computed `role`.
    const isComputed = entity.fields.some(({ name, readOnly }) => readOnly && headingKey(name) === headingKey(heading));
    if (!chosen && field && heading !== field.name && isComputed && texts.includes(field.name)) return undefined;
    const where = { row: headings.number, column: index + 1, value: heading };
    if (other) return void problems.push({ msg: 'IMPORT_HEADING_UNCLEAR', ...where });
    if (field && taken.has(field))
      problems.push({
        msg: 'IMPORT_COLUMN_TWICE',
        param: field.name,
        args: { other: taken.get(field) ?? '' },
        ...where,
      });
    if (field) taken.set(field, heading);
    return field;
  };

  const columns = Array.from(headings.cells, (cell, index): Column => {
    const heading = textOf(cell).trim();
    const field = fieldOf(index, heading);
    return { index, heading, field, isSkipped: !field && (meant(heading).length > 0 || index in mapping) };
  });
  const matched = columns
    .flatMap(({ field, ...column }) => (field ? { ...column, field } : []))
    .map((column, place) => ({ ...column, place }));
  return { headingRow: headings.number, rowsAbove: start, columns, matched, problems };
}

/** Whether a reference's column is headed as its ids, like `emotionId`, rather than as its names. */
export const isHeadedAsId = ({ heading, field }: MatchedColumn): boolean =>
  headingKey(heading) === headingKey(field.name);
