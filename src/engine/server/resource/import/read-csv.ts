import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { decoderFor } from '../../../contract/decoding';
import { unescapeFormula } from '../../../contract/sheet/formulas';
import { invalid } from '../../core/failure';
import {
  MAX_ROW_LENGTH,
  rowOf,
  rowTooLong,
  tooManyRows,
  TOP_ROWS,
  type Fit,
  type Sheet,
  type SheetRow,
  type TakeRow,
} from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const PIECE_BYTES = 65_536;

/** A spreadsheet may save all its rows and columns, used or not, but never more. */
const SPREADSHEET = { rows: 1_048_576, columns: 16_384 };

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  // Only outside quotes, so an export's own spaces are kept.
  trim: true,
  relax_quotes: true,
  relax_column_count: true,
  ignore_last_delimiters: SPREADSHEET.columns + 1,
  max_record_size: MAX_ROW_LENGTH,
});

/** Undoes both ways of keeping text from being a formula or a number: `'=1+1` and `="0071"`. */
const plainText = (cell: string): string =>
  cell.startsWith('="') ? (/^="([^"]*)"$/.exec(cell)?.[1] ?? cell) : unescapeFormula(cell);

function topRows(sample: string, delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  const keep = (cells: string[]): undefined => void rows.push(rowOf(0, cells));
  try {
    parseAll(sample, { ...optionsFor(delimiter), skip_empty_lines: true, on_record: keep });
  } catch {
    // The sample may end inside a quoted cell. The rows before it still tell.
  }
  return rows.filter(({ cells }) => cells.length > 0).slice(0, TOP_ROWS);
}

function delimiterOf(sample: string, fit: Fit): string {
  const fits = DELIMITERS.map((delimiter) => fit(topRows(sample, delimiter)));
  return DELIMITERS[fits.indexOf(Math.max(...fits))] as string;
}

const notText = (encoding: string): Error =>
  invalid({
    msg: encoding === 'utf-8' ? 'IMPORT_NOT_UTF8' : 'IMPORT_NOT_IN_ENCODING',
    param: 'encoding',
    args: { encoding },
  });

/** The whole text as pieces of UTF-8, which lie outside the heap. */
async function decoded(bytes: Buffer, encoding: string): Promise<Buffer[]> {
  const decode = decoderFor(encoding);
  const pieces: Buffer[] = [];
  try {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      pieces.push(Buffer.from(decode(bytes.subarray(start, start + PIECE_BYTES))));
      await nextTurn();
    }
    decode();
  } catch {
    throw notText(encoding);
  }
  return pieces;
}

async function* oneByOne(pieces: Buffer[]): AsyncIterable<Buffer> {
  for (const piece of pieces) {
    yield piece;
    await nextTurn();
  }
}

/** Reads delimited text a piece at a time, so that other requests are answered meanwhile. */
export async function readCsv(bytes: Buffer, encoding: string, fit: Fit, take: TakeRow): Promise<Sheet> {
  const [first = Buffer.alloc(0), ...rest] = await decoded(bytes, encoding);
  const sample = first.toString();
  // A stray zero is its cell's fault, and is reported there. Text has no more of them.
  if (sample.split('\0', 5).length > 4) throw notText(encoding);
  const [hint = '', hinted] = /^"?sep=([^\r\n"])"?[,;\t]*(?:\r\n|\n|\r)/i.exec(sample) ?? [];
  const delimiter = hinted ?? delimiterOf(sample, fit);

  const source = Readable.from(oneByOne([first.subarray(Buffer.byteLength(hint)), ...rest]));
  // Not a pipeline, which would answer a refusal from `take` with an AbortError of its own.
  const parser = source.pipe(parse(optionsFor(delimiter)));
  let number = 0;
  try {
    for await (const cells of parser as AsyncIterable<string[]>) {
      if (++number > SPREADSHEET.rows) throw tooManyRows();
      take(rowOf(number, cells.map(plainText)));
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = parser.info.records + 1;
    throw error.code === 'CSV_MAX_RECORD_SIZE'
      ? rowTooLong(row)
      : invalid({ msg: 'IMPORT_BAD_QUOTES', row, args: { row } });
  } finally {
    source.destroy();
  }
  return { delimiter, notes: [] };
}
