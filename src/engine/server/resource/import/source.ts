/** From a file's bytes to its rows, with a reader for each matched column. */
import type { Entity } from '../../../contract/catalog';
import { invalid } from '../../core/failure';
import type { Reader } from '../../core/work';
import type { Conventions } from './cell-reader';
import { cellReaderFor } from './cell-readers';
import { fitFor, isHeadedAsId } from './layout';
import type { ImportOptions } from './options';
import type { ReadColumn } from './plan';
import type { Problem } from './problems';
import { readCsv } from './read-csv';
import { readXlsx } from './read-xlsx';
import { referenceReader } from './references';
import type { Sheet, TakeRow } from './sheet';
import { TableBuilder, type Table } from './table';

const ZIP = '504b0304';

/** The container of old `.xls` files, and of workbooks that are locked with a password. */
const COMPOUND_FILE = 'd0cf11e0';

/** The content decides the format; the name says nothing. */
export async function readTable(
  entity: Entity,
  bytes: Buffer,
  { encoding = 'utf-8', mapping }: ImportOptions,
): Promise<{ sheet: Sheet; table: Table }> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE) throw invalid('IMPORT_OTHER_FORMAT');
  const builder = new TableBuilder(entity, mapping);
  const take: TakeRow = (row) => builder.add(row);
  const fit = fitFor(entity);
  const sheet = await (signature === ZIP ? readXlsx(bytes, fit, take) : readCsv(bytes, encoding, fit, take));
  return { sheet, table: builder.finish() };
}

/** The readers add to `notes` as they meet cells that could have been meant otherwise. */
export async function readColumns(
  reader: Reader,
  { matched, rows }: Table,
  conventions: Conventions & Pick<Sheet, 'delimiter'>,
  notes: Problem[],
): Promise<ReadColumn[]> {
  const found: ReadColumn[] = [];
  for (const column of matched) {
    const { field, index, place } = column;
    const note = (issue: Problem): void => {
      if (!notes.some(({ msg, param }) => msg === issue.msg && param === field.name))
        notes.push({ ...issue, param: field.name, column: index + 1 });
    };
    const context = { ...conventions, field, index: place, rows, note };
    const read = await (field.reference
      ? referenceReader(reader, context, isHeadedAsId(column))
      : cellReaderFor(context));
    found.push({ ...column, read });
  }
  return found;
}
