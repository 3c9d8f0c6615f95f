import type { Entity } from '../../../contract/catalog';
import type { Schemas } from '../../../contract/generated';
import { checkField } from '../../../contract/kinds';
import { fieldOfParam } from '../../../contract/params';
import { valueIn, type ReadColumn } from './plan';
import { MAX_PROBLEMS, quoted, type Problem } from './problems';
import { textOf } from './sheet';
import type { Table } from './table';

export type ImportReport = Schemas['ImportReport'];

/** Gives each problem the column and the cell of its field, in the order of the file. */
export function located(entity: Entity, { matched, rows }: Table, problems: Problem[]): Problem[] {
  const wanted = new Set(problems.map(({ row }) => row));
  const cellsOf = new Map(rows.filter(({ number }) => wanted.has(number)).map(({ number, cells }) => [number, cells]));
  return problems
    .map((problem): Problem => {
      const field = fieldOfParam(entity, problem.param);
      const own = field && matched.find((column) => column.field === field);
      const column = problem.column ?? (own && own.index + 1);
      const value = problem.value ?? (own && textOf(cellsOf.get(problem.row ?? 0)?.[own.place]));
      return { ...problem, column, value: value && quoted(value) };
    })
    .sort((a, b) => (a.row ?? 0) - (b.row ?? 0) || (a.column ?? 0) - (b.column ?? 0))
    .slice(0, MAX_PROBLEMS);
}

/** A column that holds something and that nobody has decided about. */
export const unmatchedNotes = ({ columns, filled }: Table): Problem[] =>
  columns
    .filter(({ field, isSkipped, index }) => !field && !isSkipped && filled.has(index))
    .map(({ index, heading }) => ({ msg: 'IMPORT_COLUMN_UNMATCHED', column: index + 1, value: quoted(heading) }));

/** The first rows as they stand in the file, and as they were understood. */
export const sampleOf = (table: Table, columns: ReadColumn[]): ImportReport['sample'] =>
  table.rows.slice(0, table.sample.length).map((row, nth) => {
    const values = columns.flatMap((column) => {
      const read = valueIn(column, row);
      const checked = 'value' in read ? checkField(column.field, read.value) : read;
      return 'value' in checked ? [[column.field.name, checked.value] as const] : [];
    });
    return {
      row: row.number,
      cells: table.columns.map(({ index }) => quoted(textOf(table.sample[nth]?.cells[index]))),
      values: Object.fromEntries(values),
    };
  });
