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

export interface Sheet {
  /** Without the blank ones. */
  rows: SheetRow[];
  /** Absent for a workbook. */
  delimiter?: string;
  /** How the file was understood, where it could have been otherwise. */
  notes: Issue[];
}

/** Says how well the first rows of a reading fit the entity, so that a reader can choose among several. */
export type Fit = (top: SheetRow[]) => number;

/** The headings are looked for within this many rows. */
export const TOP_ROWS = 50;

const MAX_COLUMNS = 500;
const MAX_CELLS = 10_000_000;

export const textOf = (cell: Cell | undefined): string => (typeof cell === 'object' ? cell.text : (cell ?? ''));

export const isBlank = (cell: Cell | undefined): boolean => textOf(cell).trim() === '';

export const tooManyRows = (): Error => tooLarge({ msg: 'IMPORT_TOO_MANY_ROWS', args: { max: IMPORT_LIMITS.rows } });

/** A few hundred rows at a time, with other requests answered in between. */
export async function* inTurns(rows: SheetRow[]): AsyncIterable<SheetRow[]> {
  for (const some of chunks(rows)) {
    yield some;
    await nextTurn();
  }
}

/** Gathers rows, and refuses at the first one too many. */
export class RowCollector {
  readonly rows: SheetRow[] = [];
  #cells = 0;

  add(number: number, cells: Cell[]): void {
    cells.length = cells.findLastIndex((cell) => !isBlank(cell)) + 1;
    if (cells.length === 0) return;
    if (cells.length > MAX_COLUMNS)
      throw tooLarge({ msg: 'IMPORT_TOO_MANY_COLUMNS', args: { max: MAX_COLUMNS, row: number } });
    if ((this.#cells += cells.length) > MAX_CELLS)
      throw tooLarge({ msg: 'IMPORT_TOO_MANY_CELLS', args: { max: MAX_CELLS } });
    if (this.rows.push({ number, cells }) > IMPORT_LIMITS.rows + TOP_ROWS) throw tooManyRows();
  }
}
