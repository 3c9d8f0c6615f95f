/** From a file's bytes to its rows, with a reader for each matched column. */
import type { Entity } from '../../../contract/catalog';
import { invalid } from '../../core/failure';
import type { Reader } from '../../core/work';
import type { Conventions } from './cell-reader';
import { cellReaderFor } from './cell-readers';
import { fitFor, isHeadedAsId, type Layout } from './layout';
import type { ReadColumn } from './plan';
import type { Problem } from './problems';
import { readCsv } from './read-csv';
import { readXlsx } from './read-xlsx';
import { referenceReader } from './references';
import type { Sheet } from './sheet';

const ZIP = '504b0304';

/** The container of old `.xls` files, and of workbooks that are locked with a password. */
const COMPOUND_FILE = 'd0cf11e0';

/** The content decides the format; the name says nothing. */
export function readSheet(entity: Entity, bytes: Buffer, encoding?: string): Promise<Sheet> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE) throw invalid('IMPORT_OTHER_FORMAT');
  return signature === ZIP ? readXlsx(bytes, fitFor(entity)) : readCsv(bytes, encoding, fitFor(entity));
}

/** The readers add to `notes` as they meet cells that could have been meant otherwise. */
export async function readColumns(
  reader: Reader,
  { columns, rows }: Layout,
  conventions: Conventions & Pick<Sheet, 'delimiter'>,
  notes: Problem[],
): Promise<ReadColumn[]> {
  const found: ReadColumn[] = [];
  for (const { field, index, heading } of columns) {
    if (!field) continue;
    const note = (issue: Problem): void => {
      if (!notes.some(({ msg, param }) => msg === issue.msg && param === field.name))
        notes.push({ ...issue, param: field.name, column: index + 1 });
    };
    const [column, context] = [
      { field, index, heading },
      { ...conventions, field, index, rows, note },
    ];
    const read = await (field.reference
      ? referenceReader(reader, context, isHeadedAsId(column))
      : cellReaderFor(context));
    found.push({ ...column, read });
  }
  return found;
}
