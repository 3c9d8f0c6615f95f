// This build needs no Buffer, so the console can run it too.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Language } from '../catalog';
import { cellValue, type CellValue } from './cells';
import type { SheetColumn } from './columns';
import { escapeFormula } from './formulas';

/** A zero is added to three decimals, which could be read as a group of thousands. */
const withDecimalComma = (value: number): string =>
  String(value)
    .replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0')
    .replace('.', ',');

/** A spreadsheet set to Russian expects semicolons and decimal commas. */
function lines(rows: CellValue[][], language: Language | undefined): string {
  const textOf = (value: CellValue): string => {
    if (typeof value === 'string') return escapeFormula(value);
    return typeof value === 'number' && language === 'ru' ? withDecimalComma(value) : String(value ?? '');
  };
  return stringify(
    rows.map((row) => row.map(textOf)),
    {
      delimiter: language === 'ru' ? ';' : ',',
      record_delimiter: '\r\n',
      // Quoted, a cell keeps its outer spaces and line breaks, and stays whole whichever delimiter a spreadsheet tries.
      quoted_match: /^\s|\s$|[;\t\r\n]/,
    },
  );
}

/** The byte order mark is how Excel knows UTF-8. */
export const csvHead = (columns: SheetColumn[], language?: Language): string =>
  `\ufeff${lines([columns.map(({ heading }) => heading)], language)}`;

export const csvRows = (columns: SheetColumn[], records: Record<string, unknown>[], language?: Language): string =>
  lines(
    records.map((record) => columns.map(({ field }) => cellValue(field, record, language))),
    language,
  );
