import { IMPORT_LIMITS } from '../../../contract/sheet/columns';
import { invalid } from '../../core/failure';
import { SharedTexts } from './shared-texts';
import {
  MAX_ROW_LENGTH,
  rowOf,
  rowTooLong,
  textOf,
  TOP_ROWS,
  type Cell,
  type Fit,
  type Sheet,
  type SheetRow,
  type TakeRow,
} from './sheet';
import { cellOf, readFormats, readSharedTexts, textGatherer, type Lookups, type RawCell } from './xlsx-cells';
import { damaged, unpacksTooLarge, XlsxPackage } from './xlsx-package';

const MAX_SHEETS = 30;
const LAST_COLUMN = 16_383;

/** From 0, for an address such as `AB12`. */
const columnOf = (address: string): number =>
  [...address.replace(/[\d$]/g, '').toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

async function readRows(
  workbook: XlsxPackage,
  path: string,
  lookups: Lookups,
  take: TakeRow,
  isDone?: () => boolean,
): Promise<void> {
  const inline = textGatherer();
  // A shared text is unpacked anew for each cell that names it, so the parts' sizes do not bound these.
  const characters = { inRow: 0, inSheet: 0 };
  let [number, column] = [0, -1];
  let cells: Cell[] = [];
  let raw: RawCell = { style: 0 };
  await workbook.visit(path, {
    open(name, attributes) {
      // A row or a cell without an address follows the one before it.
      if (name === 'row') [number, column, cells] = [Math.trunc(Number(attributes.r)) || number + 1, -1, []];
      else if (name === 'c') {
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        raw = { type: attributes.t, style: Number(attributes.s ?? 0) };
      } else inline.open(name, attributes);
    },
    close(name, text) {
      if (name === 'v') raw.value = text;
      else if (name === 'f') raw.hasFormula = true;
      else if (name === 'is') raw.value = inline.take();
      else if (name === 'row') {
        if ((characters.inSheet += characters.inRow) > IMPORT_LIMITS.unpackedBytes) throw unpacksTooLarge();
        characters.inRow = 0;
        take(rowOf(number, cells));
      } else if (name === 'c') {
        if (!(column >= 0 && column <= LAST_COLUMN)) throw damaged();
        const cell = cellOf(raw, lookups);
        if ((characters.inRow += textOf(cell).length) > MAX_ROW_LENGTH) throw rowTooLong(number);
        if (cell !== '') cells[column] = cell;
      } else inline.close(name, text);
    },
    isDone,
  });
}

async function topRows(workbook: XlsxPackage, path: string, lookups: Lookups): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  const isDone = (): boolean => rows.length === TOP_ROWS;
  const take: TakeRow = (row) => void (row.cells.length > 0 && !isDone() && rows.push(row));
  await readRows(workbook, path, lookups, take, isDone);
  return rows;
}

/**
 * Reads the visible sheet whose headings fit best; of several that fit as well, the first.
 * read-excel-file 9 took 610 MB for 20,000 rows of 90 cells, and read #N/A as an empty cell and 0071 as 71.
 */
export async function readXlsx(bytes: Buffer, fit: Fit, take: TakeRow): Promise<Sheet> {
  const workbook = await XlsxPackage.open(bytes);
  const main = (await workbook.relations('')).find(({ type }) => type === 'officeDocument')?.path;
  if (!main?.endsWith('.xml')) throw invalid('IMPORT_OTHER_FORMAT');
  const relations = await workbook.relations(main);
  const [texts, styles] = ['sharedStrings', 'styles'].map(
    (wanted) => relations.find(({ type, path }) => type === wanted && workbook.has(path))?.path,
  );
  const lookups: Lookups = {
    texts: texts ? await readSharedTexts(workbook, texts) : new SharedTexts(),
    formats: styles ? await readFormats(workbook, styles) : [],
    countsFrom1904: false,
  };
  const sheets: { name: string; path: string }[] = [];
  await workbook.visit(main, {
    open(element, { name = '', state = 'visible', date1904, ...rest }) {
      if (element === 'workbookPr' && (date1904 === '1' || date1904 === 'true')) lookups.countsFrom1904 = true;
      if (element !== 'sheet' || state !== 'visible' || sheets.length >= MAX_SHEETS) return;
      const id = Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1];
      const path = relations.find((relation) => relation.id === id && relation.type === 'worksheet')?.path;
      if (path) sheets.push({ name, path });
    },
  });

  const filled = [];
  for (const sheet of sheets) {
    const top = await topRows(workbook, sheet.path, lookups);
    if (top.length > 0) filled.push({ ...sheet, fit: fit(top) });
  }
  const [best] = filled.sort((a, b) => b.fit - a.fit);
  if (!best) throw invalid(sheets.length > 0 ? 'IMPORT_NO_ROWS' : 'IMPORT_OTHER_FORMAT');
  const notes = filled.length > 1 ? [{ msg: 'IMPORT_ONE_SHEET', args: { sheet: best.name } }] : [];
  await readRows(workbook, best.path, lookups, take);
  return { notes };
}
