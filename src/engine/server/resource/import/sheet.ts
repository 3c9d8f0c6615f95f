/** A file as rows of cells, whatever its format. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Issue } from '../../../contract/kinds/kind';
import { IMPORT_LIMITS } from '../../../contract/sheet/columns';
import { tooLarge } from '../../core/failure';
import { chunks } from '../../store/database';

/** A workbook's cell that holds no plain text. `text` is how it reads in a text field. */
export interface TypedCell {
  text: string;
  number?: number;
  /** An error such as #N/A, or a formula that was never calculated. */
  isBroken?: boolean;
}

export type Cell = string | TypedCell;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: Cell[];
}

/** A row of data, with the cells of the matched columns alone. */
export interface DataRow extends SheetRow {
  /** Its last cell, if that lies beyond the headings. */
  extra?: { column: number; value: string };
}

/** Gets each row of a file in turn. It may throw, which ends the reading. */
export type TakeRow = (row: SheetRow) => void;

/** What reading a file has shown, apart from its rows. */
export interface Sheet {
  /** Absent for a workbook. */
  delimiter?: string;
  /** How the file was understood, where it could have been otherwise. */
  notes: Issue[];
}

/** Says how well the first rows of a reading fit the entity, so that a reader can choose among several. */
export type Fit = (top: SheetRow[]) => number;

/** The headings are looked for within this many rows. */
export const TOP_ROWS = 50;

export const MAX_ROW_LENGTH = 1_000_000;

export const textOf = (cell: Cell | undefined): string => (typeof cell === 'object' ? cell.text : (cell ?? ''));

export const isBlank = (cell: Cell | undefined): boolean => textOf(cell).trim() === '';

export const tooManyRows = (): Error => tooLarge({ msg: 'IMPORT_TOO_MANY_ROWS', args: { max: IMPORT_LIMITS.rows } });

export const tooManyCells = (): Error => tooLarge({ msg: 'IMPORT_TOO_MANY_CELLS', args: { max: IMPORT_LIMITS.cells } });

export const rowTooLong = (row: number): Error =>
  tooLarge({ msg: 'IMPORT_ROW_TOO_LONG', row, args: { row, max: MAX_ROW_LENGTH } });

/** Without the blank cells at its end. */
export function rowOf(number: number, cells: Cell[]): SheetRow {
  cells.length = cells.findLastIndex((cell) => !isBlank(cell)) + 1;
  return { number, cells };
}

/** A few hundred rows at a time, with other requests answered in between. */
export async function* inTurns(rows: DataRow[]): AsyncIterable<DataRow[]> {
  for (const some of chunks(rows)) {
    yield some;
    await nextTurn();
  }
}
