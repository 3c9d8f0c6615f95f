import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
// Node 20's own decoder reads Windows-1252 as Latin-1, which loses quotation marks, dashes and the euro sign.
import iconv from 'iconv-lite';
import { unescapeFormula } from '../../../contract/sheet/csv';
import { invalid } from '../../core/failure';
import { encodingOf } from './encoding';
import { RowCollector, TOP_ROWS, tooManyRows, type Fit, type Sheet, type SheetRow } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 32_768;
const SAMPLE_BYTES = 65_536;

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
  max_record_size: 1_000_000,
});

/** Undoes both ways of keeping text from being a formula or a number: `'=1+1` and `="0071"`. */
const plainText = (cell: string): string =>
  cell.startsWith('="') ? (/^="([^"]*)"$/.exec(cell)?.[1] ?? cell) : unescapeFormula(cell);

function topRows(sample: string, delimiter: string): SheetRow[] {
  const collector = new RowCollector();
  const keep = (cells: string[]): undefined => void collector.add(0, cells);
  try {
    parseAll(sample, { ...optionsFor(delimiter), skip_empty_lines: true, on_record: keep });
  } catch {
    // The sample may end inside a quoted cell. The rows before it still tell.
  }
  return collector.rows.slice(0, TOP_ROWS);
}

function delimiterOf(sample: string, fit: Fit): string {
  const fits = DELIMITERS.map((delimiter) => fit(topRows(sample, delimiter)));
  return DELIMITERS[fits.indexOf(Math.max(...fits))] as string;
}

async function* decoded(bytes: Buffer, encoding: string, skipped: number): AsyncIterable<string> {
  const decoder = iconv.getDecoder(encoding as 'utf8');
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    const text = decoder.write(bytes.subarray(start, start + CHUNK_BYTES)).slice(start === 0 ? skipped : 0);
    // Some DOS programs end a file with Ctrl+Z.
    yield start + CHUNK_BYTES >= bytes.length && text.endsWith('\x1a') ? text.slice(0, -1) : text;
    await nextTurn();
  }
  if (encoding.startsWith('utf-16') && bytes.length % 2 === 1) throw invalid('IMPORT_DAMAGED_TEXT');
}

/** Reads delimited text a piece at a time, so that other requests are answered meanwhile. */
export async function readCsv(bytes: Buffer, chosenEncoding: string | undefined, fit: Fit): Promise<Sheet> {
  const encoding = encodingOf(bytes, chosenEncoding);
  const sample = iconv.decode(bytes.subarray(0, SAMPLE_BYTES), encoding);
  const [hint = '', hinted] = /^"?sep=([^\r\n"])"?[,;\t]*(?:\r\n|\n|\r)/i.exec(sample) ?? [];
  const delimiter = hinted ?? delimiterOf(sample, fit);

  const collector = new RowCollector();
  let number = 0;
  const collect = async (records: AsyncIterable<string[]>): Promise<void> => {
    for await (const cells of records) {
      if (++number > SPREADSHEET.rows) throw tooManyRows();
      collector.add(number, cells.map(plainText));
    }
  };
  const parser = parse(optionsFor(delimiter));
  await pipeline(Readable.from(decoded(bytes, encoding, hint.length)), parser, collect).catch((error: unknown) => {
    if (!(error instanceof CsvError)) throw error;
    const row = parser.info.records + 1;
    throw invalid({
      msg: error.code === 'CSV_MAX_RECORD_SIZE' ? 'IMPORT_ROW_TOO_LONG' : 'IMPORT_BAD_QUOTES',
      row,
      args: { row },
    });
  });
  const notes = encoding.startsWith('windows') ? [{ msg: 'IMPORT_READ_AS', args: { encoding } }] : [];
  return { rows: collector.rows, delimiter, notes };
}
