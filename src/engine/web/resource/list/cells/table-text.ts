/** The text in which spreadsheets exchange cells: tabs between cells, and quotes around one that holds such signs. */
import { escapeFormula, unescapeFormula } from '../../../../contract/sheet/formulas';

const quoted = (text: string): string => (/^"|[\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** A number is given as `{ number }`, so that its minus is not taken for the start of a formula. */
export type CellText = string | { number: string };

export const tableText = (rows: CellText[][]): string =>
  rows
    .map((row) => row.map((cell) => (typeof cell === 'string' ? quoted(escapeFormula(cell)) : cell.number)).join('\t'))
    // A spreadsheet ends its last line too, without which an empty last cell would be lost.
    .map((line, index) => (line === '' && index === rows.length - 1 ? '\n' : line))
    .join('\n');

/** Quotes count only around a cell that needs them. Some spreadsheets leave those of `"Calm"` as they are. */
const QUOTED_CELL = /"((?:[^"]|"")*)"(?=[\t\n]|$)/y;
const PLAIN_CELL = /[^\t\n]*/y;

export function cellsIn(pasted: string): string[][] {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const rows: string[][] = [];
  for (let at = 0; at <= text.length; at += 1) {
    if (text[at - 1] !== '\t') rows.push([]);
    QUOTED_CELL.lastIndex = PLAIN_CELL.lastIndex = at;
    const inner = QUOTED_CELL.exec(text)?.[1];
    const isQuoted = inner !== undefined && /["\t\n]/.test(inner);
    const cell = isQuoted ? inner.replaceAll('""', '"') : (PLAIN_CELL.exec(text)?.[0] ?? '');
    rows.at(-1)?.push(unescapeFormula(cell));
    at = (isQuoted ? QUOTED_CELL : PLAIN_CELL).lastIndex;
  }
  return rows;
}
