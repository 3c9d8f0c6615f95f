/** Gathers a sheet's rows under their headings, within the limits of an import. */
import type { Entity } from '../../../contract/catalog';
import { IMPORT_LIMITS } from '../../../contract/sheet/columns';
import { tooLarge } from '../../core/failure';
import { headingsOf, type Headings } from './layout';
import type { Problem } from './problems';
import { isBlank, textOf, tooManyCells, tooManyRows, TOP_ROWS, type Cell, type DataRow, type SheetRow } from './sheet';

const SAMPLE_ROWS = 5;

export interface Table extends Headings {
  rows: DataRow[];
  /** The first rows of data, with all of their cells. */
  sample: SheetRow[];
  /** The indexes of the columns that hold anything. */
  filled: Set<number>;
  /** How much text the matched columns hold. */
  characters: number;
}

/** What a table that was pasted from a chat or a wiki ends with. */
const isFence = ({ cells }: SheetRow): boolean => cells.length === 1 && cells[0] === '```';

/** Pages of a report, or files joined end to end, repeat their headings. */
const repeatsHeadings = ({ columns, matched }: Headings, { cells }: SheetRow): boolean =>
  matched.length > 1 && columns.every(({ index, heading }) => textOf(cells[index]).replace(/^\ufeff/, '') === heading);

/** It could also be a record of that name, so it is refused rather than dropped. */
function totalsProblems({ number: row, cells }: SheetRow): Problem[] {
  const [word = '', ...figures] = cells.filter((cell) => !isBlank(cell)).map(textOf);
  const isTotals =
    /^(?:(?:grand )?totals?|sum|итого?|всего):?$/i.test(word) && figures.every((text) => !/\p{L}/u.test(text));
  return isTotals && figures.length > 0 ? [{ msg: 'IMPORT_TOTALS_ROW', row, value: word }] : [];
}

/** A text that was cut out of a longer one keeps all of that in memory, until it is copied. */
const detached = (cell: Cell = ''): Cell => (typeof cell === 'string' && cell ? ` ${cell}`.slice(1) : cell);

const tooMuchText = (): Error =>
  tooLarge({ msg: 'IMPORT_TOO_MUCH_TEXT', args: { megabytes: IMPORT_LIMITS.bytes / 1e6 } });

/** Keeps only the cells of matched columns, so memory follows what is imported and not the size of the file. */
export class TableBuilder {
  readonly #top: SheetRow[] = [];
  #table?: Table;
  #last?: SheetRow;
  #cells = 0;

  constructor(
    private readonly entity: Entity,
    private readonly mapping?: (string | null)[],
  ) {}

  add(row: SheetRow): void {
    const { length } = row.cells;
    if (length === 0) return;
    if (length > IMPORT_LIMITS.columns)
      throw tooLarge({ msg: 'IMPORT_TOO_MANY_COLUMNS', args: { max: IMPORT_LIMITS.columns, row: row.number } });
    if ((this.#cells += length) > IMPORT_LIMITS.cells) throw tooManyCells();
    if (this.#table) this.#keep(this.#table, row);
    else if (this.#top.push(row) === TOP_ROWS) this.#begin();
  }

  finish(): Table {
    const table = this.#table ?? this.#begin();
    if (this.#last && table.rows.length > 1) table.problems.push(...totalsProblems(this.#last));
    return table;
  }

  #begin(): Table {
    const headings = headingsOf(this.entity, this.#top, this.mapping);
    const table: Table = { ...headings, rows: [], sample: [], filled: new Set(), characters: 0 };
    for (const row of this.#top.slice(headings.rowsAbove + 1)) this.#keep(table, row);
    return (this.#table = table);
  }

  #keep(table: Table, row: SheetRow): void {
    if (repeatsHeadings(table, row) || isFence(row)) return;
    if (table.rows.length === IMPORT_LIMITS.rows) throw tooManyRows();
    const kept: DataRow = { number: row.number, cells: table.matched.map(({ index }) => detached(row.cells[index])) };
    if (row.cells.length > table.columns.length)
      kept.extra = { column: row.cells.length, value: textOf(detached(row.cells.at(-1))) };
    for (const cell of [...kept.cells, kept.extra?.value]) table.characters += textOf(cell).length;
    if (table.characters > IMPORT_LIMITS.bytes) throw tooMuchText();
    for (const { index } of table.columns)
      if (!table.filled.has(index) && !isBlank(row.cells[index])) table.filled.add(index);
    if (table.rows.push(kept) <= SAMPLE_ROWS) table.sample.push(row);
    this.#last = row;
  }
}
