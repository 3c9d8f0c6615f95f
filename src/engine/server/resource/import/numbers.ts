import { asTyped } from '../../../contract/invisible';
import { refuse } from '../../../contract/kinds/kind';
import type { CellReader, ColumnContext } from './cell-reader';
import { inTurns } from './sheet';

type Mark = 'point' | 'comma';

const spelling = (decimal: string, group: string): RegExp =>
  new RegExp(
    `^([+-]?)(\\d*|[1-9]\\d{0,2}([ '${group}])(?:\\d{2,3}\\3)*\\d{3})(?:[${decimal}](\\d*))?(e[+-]?\\d+)?$`,
    'i',
  );

const SPELLINGS: Record<Mark, RegExp> = { point: spelling('.', ','), comma: spelling(',', '.') };

/** An accountant's minus: (3) and 3-. */
const NEGATIVE = /^\((\d.*)\)$|^(\d.*)-$/;

const MAX_LENGTH = 400;

/** What a text means under each decimal mark that it can be read with. */
function readings(text: string): Partial<Record<Mark, number>> {
  if (text.length > MAX_LENGTH) return {};
  const plain = asTyped(text).replace(/\s/g, ' ').replace(NEGATIVE, '-$1$2').replaceAll('’', "'");
  const read = (mark: Mark): number | undefined => {
    const [, sign, whole = '', , decimals = '', exponent = ''] = SPELLINGS[mark].exec(plain) ?? [];
    return whole || decimals
      ? Number(`${sign}${whole.replace(/\D/g, '') || 0}.${decimals || 0}${exponent}`)
      : undefined;
  };
  return { point: read('point'), comma: read('comma') };
}

/** The decimal mark that the column's other cells prove, as 4,5 or 1,234.5 do. */
async function provenMark({ rows, index }: ColumnContext): Promise<Mark | 'both' | undefined> {
  const proven = new Set<Mark>();
  for await (const some of inTurns(rows)) {
    for (const { cells } of some) {
      const cell = cells[index];
      if (typeof cell !== 'string' || !/[.,]/.test(cell)) continue;
      const { point, comma } = readings(cell);
      if ((point === undefined) !== (comma === undefined)) proven.add(point === undefined ? 'comma' : 'point');
    }
  }
  return proven.size > 1 ? 'both' : [...proven][0];
}

/**
 * For 1.234 or 1,234 in a column that proves nothing. A semicolon file comes from where commas are decimal, and any
 * other from where points are. In a whole number, the other sign can only be grouping its digits.
 */
function usualMark({ field, delimiter }: ColumnContext, text: string): Mark | undefined {
  const [own, written]: Mark[] = [delimiter === ';' ? 'comma' : 'point', text.includes('.') ? 'point' : 'comma'];
  if (field.kind === 'integer') return written === own ? undefined : own;
  return own === 'point' && written === own ? own : undefined;
}

export async function numberReader(column: ColumnContext): Promise<CellReader> {
  const settled = column.decimal ?? (await provenMark(column));
  const isWhole = column.field.kind === 'integer';
  return (cell) => {
    if (typeof cell !== 'string') return { value: cell.number };
    if (/^\d{1,15}$/.test(cell)) return { value: Number(cell) };
    const found = readings(cell);
    const value = found.point ?? found.comma;
    if (value === undefined) return refuse(isWhole ? 'NOT_AN_INTEGER' : 'NOT_A_NUMBER');
    // A spreadsheet saves a long number as it shows it, 1.23457E+11, and the other digits are gone.
    if (isWhole && /\d{5}e/i.test(cell)) return refuse('IMPORT_NUMBER_ROUNDED');
    if (value === (found.comma ?? value)) return { value };
    const mark = settled === 'both' ? undefined : (settled ?? usualMark(column, cell));
    if (!mark) return refuse('IMPORT_NUMBER_UNCLEAR');
    return { value: found[mark] };
  };
}
