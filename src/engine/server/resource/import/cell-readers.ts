/** How each kind of field is read from a cell. A kind that is not named here takes the cell's text. */
import type { KindName } from '../../../contract/catalog';
import { fold } from '../../../contract/folding';
import { parseJsonOrKeep, refuse } from '../../../contract/kinds/kind';
import { optionsNamed, splitList } from '../../../contract/sheet/cells';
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

const READERS: Partial<Record<KindName, (column: ColumnContext) => CellReader | Promise<CellReader>>> = {
  integer: numberReader,
  number: numberReader,
  date: dateReader,
  dateTime: dateReader,
  enum: optionReader,
  textList: fromText(splitList),
  json: fromText(parseJsonOrKeep),
  boolean: fromText((text) => {
    const word = fold(text.trim());
    return YES.includes(word) || (NO.includes(word) ? false : text);
  }),
};

export const cellReaderFor = async (column: ColumnContext): Promise<CellReader> =>
  (READERS[column.field.kind] ?? fromText((text) => text))(column);
