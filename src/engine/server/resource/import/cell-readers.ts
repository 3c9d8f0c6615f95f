/** How each kind of field is read from a cell. A kind that is not named here takes the cell's text. */
import type { Field, KindName } from '../../../contract/catalog';
import { durationFromWords } from '../../../contract/duration';
import { fold } from '../../../contract/folding';
import { parseJsonOrKeep, refuse } from '../../../contract/kinds/kind';
import { timeFromWords } from '../../../contract/kinds/time';
import { moneyIn } from '../../../contract/money';
import { under } from '../../../contract/params';
import { isSingleValue, optionsNamed, splitList } from '../../../contract/sheet/cells';
import type { CellReader, ColumnContext } from './cell-reader';
import { dateReader } from './dates';
import { numberReader } from './numbers';
import { textOf } from './sheet';

const YES = ['true', 't', 'yes', 'y', 'on', '1', 'да', 'д', 'истина'];
const NO = ['false', 'f', 'no', 'n', 'off', '0', 'нет', 'н', 'ложь'];

const fromText =
  (read: (text: string) => unknown): (() => CellReader) =>
  () =>
  (cell) => ({ value: read(textOf(cell)) });

const optionReader =
  ({ field }: ColumnContext): CellReader =>
  (cell) => {
    const [option, other] = optionsNamed(field, textOf(cell));
    if (other) return refuse('IMPORT_OPTION_UNCLEAR', { options: `${option?.value}, ${other.value}` });
    return { value: option?.value ?? textOf(cell) };
  };

/** A figure alone will do where the field has only one currency. */
const moneyReader =
  ({ field: { currencies = [] } }: ColumnContext): CellReader =>
  (cell) => {
    const value = moneyIn(textOf(cell), currencies.length === 1 ? currencies[0] : undefined);
    return value ? { value } : refuse('NOT_MONEY');
  };

const DAY_SECONDS = 86_400;

/** A workbook holds a time as a part of a day. */
const timeReader = (): CellReader => (cell) => {
  const part = typeof cell === 'object' ? cell.number : undefined;
  if (part === undefined || part < 0 || part >= 1) return { value: timeFromWords(textOf(cell)) };
  const seconds = Math.min(Math.round(part * DAY_SECONDS), DAY_SECONDS - 1);
  return { value: new Date(seconds * 1000).toISOString().slice(11, seconds % 60 === 0 ? 16 : 19) };
};

/** Such a comma could part two items, or stand inside one. */
const COMMA_IN_A_NUMBER: Partial<Record<KindName, RegExp>> = { number: /\d,\d/, money: /\d,\d/, integer: /\d,\d{3}\b/ };

/** Each item is read as a cell of its kind would be, in a column that holds the items of all rows. */
async function listReader(column: ColumnContext): Promise<CellReader> {
  const item = column.field.item as Field;
  if (!isSingleValue(item)) return fromText(parseJsonOrKeep)();
  const rows = ['date', 'dateTime', 'number'].includes(item.kind)
    ? column.rows.flatMap(({ number, cells }) =>
        splitList(textOf(cells[column.index])).map((text) => ({ number, cells: [text] })),
      )
    : [];
  const read = await cellReaderFor({ ...column, field: item, index: 0, rows });
  return (cell) => {
    const isPartedByCommas = !/[;\n[]/.test(textOf(cell));
    if (isPartedByCommas && COMMA_IN_A_NUMBER[item.kind]?.test(textOf(cell))) return refuse('LIST_UNCLEAR');
    const items: unknown[] = [];
    for (const [index, text] of splitList(textOf(cell)).entries()) {
      const found = read(text);
      if ('issue' in found) return { issue: under(index, found.issue) };
      items.push(found.value);
    }
    return { value: items };
  };
}

const READERS: Partial<Record<KindName, (column: ColumnContext) => CellReader | Promise<CellReader>>> = {
  integer: numberReader,
  number: numberReader,
  date: dateReader,
  dateTime: dateReader,
  enum: optionReader,
  textList: fromText(splitList),
  enumList: listReader,
  list: listReader,
  group: fromText(parseJsonOrKeep),
  money: moneyReader,
  time: timeReader,
  duration: fromText(durationFromWords),
  json: fromText(parseJsonOrKeep),
  boolean: fromText((text) => {
    const word = fold(text.trim());
    return YES.includes(word) || (NO.includes(word) ? false : text);
  }),
};

export const cellReaderFor = async (column: ColumnContext): Promise<CellReader> =>
  (READERS[column.field.kind] ?? fromText((text) => text))(column);
