import { findField, type Entity } from '../../../contract/catalog';
import { checkField } from '../../../contract/kinds';
import type { components } from '../../../generated/api';
import type { Layout } from './layout';
import { valueIn, type ReadColumn } from './plan';
import { MAX_PROBLEMS, quoted, type Problem } from './problems';
import { isBlank, textOf } from './sheet';

export type ImportReport = components['schemas']['ImportReport'];

const SAMPLE_ROWS = 5;

/** Gives each problem the column and the cell of its field, in the order of the file. */
export function located(entity: Entity, { columns, rows }: Layout, problems: Problem[]): Problem[] {
  const wanted = new Set(problems.map(({ row }) => row));
  const cellsOf = new Map(rows.filter(({ number }) => wanted.has(number)).map(({ number, cells }) => [number, cells]));
  return problems
    .map((problem): Problem => {
      const field = findField(entity, problem.param ?? '');
      const own = field && columns.find((column) => column.field === field);
      const column = problem.column ?? (own && own.index + 1);
      const value = problem.value ?? (own && textOf(cellsOf.get(problem.row ?? 0)?.[own.index]));
      return { ...problem, column, value: value && quoted(value) };
    })
    .sort((a, b) => (a.row ?? 0) - (b.row ?? 0) || (a.column ?? 0) - (b.column ?? 0))
    .slice(0, MAX_PROBLEMS);
}

/** A column that holds something and that nobody has decided about. */
export const unmatchedNotes = ({ columns, rows }: Layout): Problem[] =>
  columns
    .filter(({ field, isSkipped, index }) => !field && !isSkipped && rows.some(({ cells }) => !isBlank(cells[index])))
    .map(({ index, heading }) => ({ msg: 'IMPORT_COLUMN_UNMATCHED', column: index + 1, value: quoted(heading) }));

/** The first rows as they stand in the file, and as they were understood. */
export const sampleOf = (layout: Layout, columns: ReadColumn[]): ImportReport['sample'] =>
  layout.rows.slice(0, SAMPLE_ROWS).map((row) => {
    const values = columns.flatMap((column) => {
      const read = valueIn(column, row);
      const checked = 'value' in read ? checkField(column.field, read.value) : read;
      return 'value' in checked ? [[column.field.name, checked.value] as const] : [];
    });
    return {
      row: row.number,
      cells: layout.columns.map(({ index }) => quoted(textOf(row.cells[index]))),
      values: Object.fromEntries(values),
    };
  });
