/** What a workbook's cells mean, given its shared texts and number formats. */
import { IMPORT_LIMITS } from '../../../contract/sheet/columns';
import { unescapeFormula } from '../../../contract/sheet/formulas';
import { isoOfSerial } from '../serial-dates';
import { SharedTexts } from './shared-texts';
import { tooManyCells, type Cell } from './sheet';
import { damaged, type Visitor, type XlsxPackage } from './xlsx-package';

const MAX_FORMATS = 100_000;
const DAYS_FROM_1900_TO_1904 = 1462;

const TEXT = '@';
const DATE = 'd';
const DATE_AND_TIME = 'd h';

/** Of the formats that a workbook need not spell out, those that change how a cell is read. */
function builtInFormat(id: number): string {
  const isDate = (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isDate ? DATE : ({ 2: '0.00', 22: DATE_AND_TIME, 49: TEXT }[id] ?? '');
}

export interface Lookups {
  texts: SharedTexts;
  /** By a cell's style. */
  formats: string[];
  countsFrom1904: boolean;
}

const unescaped = (text: string): string =>
  text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

/** Joins the runs of a formatted text, without the reading aids that Japanese text may carry. */
export function textGatherer(): Required<Pick<Visitor, 'open' | 'close'>> & { take(): string } {
  let [gathered, isAid] = ['', false];
  return {
    open: (name) => void (isAid ||= name === 'rPh'),
    close(name, text) {
      if (name === 'rPh') isAid = false;
      else if (name === 't' && !isAid) gathered += text;
    },
    take() {
      const text = unescaped(gathered);
      gathered = '';
      return text;
    },
  };
}

export async function readSharedTexts(workbook: XlsxPackage, path: string): Promise<SharedTexts> {
  const texts = new SharedTexts();
  const gatherer = textGatherer();
  await workbook.visit(path, {
    open: gatherer.open,
    close(name, text) {
      gatherer.close(name, text);
      if (name === 'si') texts.add(gatherer.take());
      if (texts.length > IMPORT_LIMITS.cells) throw tooManyCells();
    },
  });
  return texts;
}

export async function readFormats(workbook: XlsxPackage, path: string): Promise<string[]> {
  const [declared, formats] = [new Map<number, string>(), [] as string[]];
  let isInCellStyles = false;
  await workbook.visit(path, {
    open(name, { numFmtId, formatCode = '' }) {
      const id = Number(numFmtId);
      if (name === 'cellXfs') isInCellStyles = true;
      if (name === 'numFmt') {
        const bare = formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
        declared.set(id, /[dy]/i.test(bare) ? (/h/i.test(bare) ? DATE_AND_TIME : DATE) : bare);
      }
      if (name === 'xf' && isInCellStyles) formats.push(declared.get(id) ?? builtInFormat(id));
      if (formats.length + declared.size > MAX_FORMATS) throw damaged();
    },
    close: (name) => void (isInCellStyles &&= name !== 'cellXfs'),
  });
  return formats;
}

/** With the zeros that its format shows, as in 0071 and 1.10, but never rounded by it. */
function numberText(number: number, format: string): string {
  const plain = String(Number.isInteger(number) ? number : Number(number.toPrecision(15)));
  const [, whole, decimals = ''] = /^(0+)(?:\.(0+))?$/.exec(format) ?? [];
  const [, ownWhole, ownDecimals = ''] = /^(\d+)(?:\.(\d+))?$/.exec(plain) ?? [];
  if (!whole || !ownWhole) return plain;
  return [ownWhole.padStart(whole.length, '0'), ownDecimals.padEnd(decimals.length, '0')].filter(Boolean).join('.');
}

export interface RawCell {
  type?: string;
  style: number;
  value?: string;
  hasFormula?: boolean;
}

export function cellOf({ type = 'n', style, value, hasFormula }: RawCell, lookups: Lookups): Cell {
  const format = lookups.formats[style] ?? '';
  if (value === undefined || (value === '' && type === 'n')) return hasFormula ? { text: '=…', isBroken: true } : '';
  if (type === 'e') return { text: value, isBroken: true };
  if (type === 'b') return value === '0' || value === 'false' ? 'FALSE' : 'TRUE';
  if (type !== 'n') {
    const text = type === 's' ? lookups.texts.at(Number(value)) : type === 'str' ? unescaped(value) : value;
    if (text === undefined) throw damaged();
    // A cell that is formatted as text, as an export's are, is meant to the letter. Others may have come from a CSV.
    return format === TEXT ? text : unescapeFormula(text.trim());
  }
  const number = Number(value);
  if (!Number.isFinite(number)) return { text: value, isBroken: true };
  const date =
    [DATE, DATE_AND_TIME].includes(format) &&
    isoOfSerial(number + (lookups.countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0));
  // A midnight that the cell shows is meant, while a day alone would be read as its end.
  if (date && format === DATE_AND_TIME && !date.includes('T')) return `${date}T00:00:00`;
  return date || { text: numberText(number, format), number };
}
