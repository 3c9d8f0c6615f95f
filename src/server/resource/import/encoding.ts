import { isUtf8 } from 'node:buffer';
import { invalid } from '../../core/failure';

const MARKS = { fffe0000: 'utf-32le', '0000feff': 'utf-32be', fffe: 'utf-16le', feff: 'utf-16be' };

const SAMPLE_BYTES = 200_000;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Delimiters and line ends have a zero byte in UTF-16, always on the same side. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const zeros = [0, 1].map(
    (side) => bytes.subarray(0, 4000).filter((byte, at) => byte === 0 && at % 2 === side).length,
  );
  const [big = 0, little = 0] = zeros;
  if (Math.max(big, little) < Math.max(2, Math.min(bytes.length, 4000) / 100)) return undefined;
  return little > big * 4 ? 'utf-16le' : big > little * 4 ? 'utf-16be' : undefined;
}

/** Cyrillic letters come in runs, while accented ones stand beside plain Latin letters. */
function codePage(bytes: Buffer): string {
  const first = bytes.findIndex((byte) => byte >= 0xc0);
  const start = Math.max(0, first - 1);
  const text = bytes.toString('latin1', start, start + SAMPLE_BYTES);
  const cyrillic = count(text, /(?<![A-Za-z\xc0-\xff])[\xa8\xb8\xc0-\xff]{2,}(?![A-Za-z\xc0-\xff])/g);
  const western = count(text, /[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]/g);
  // One damaged byte must not turn a whole UTF-8 file into gibberish.
  const unicode = count(text, /[\xc2\xc3\xd0\xd1][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/g);
  if (unicode > 0 && unicode * 2 >= count(text, /[\xc0-\xff]/g)) throw invalid('IMPORT_DAMAGED_TEXT');
  if (cyrillic > western * 2) return 'windows-1251';
  if (western > cyrillic * 2) return 'windows-1252';
  // With no letter beyond ASCII there are only signs, most of which the two share; № is the Russian one.
  if (first < 0) return bytes.includes(0xb9) ? 'windows-1251' : 'windows-1252';
  throw invalid('IMPORT_ENCODING_UNCLEAR');
}

/** A byte order mark goes before what the caller chose, and that before what the bytes suggest. */
export function encodingOf(bytes: Buffer, chosen: string | undefined): string {
  const start = bytes.toString('hex', 0, 4);
  const marked = Object.entries(MARKS).find(([mark]) => start.startsWith(mark))?.[1];
  const encoding = marked ?? (start.startsWith('efbbbf') ? 'utf-8' : (chosen ?? unmarkedUtf16(bytes)));
  if (encoding === 'utf-8' && !isUtf8(bytes)) throw invalid('IMPORT_DAMAGED_TEXT');
  if (encoding) return encoding;
  // A stray zero byte is its cell's fault, and is reported there.
  if (bytes.subarray(0, 4000).filter((byte) => byte === 0).length > 3) throw invalid('IMPORT_NOT_A_TABLE');
  return isUtf8(bytes) ? 'utf-8' : codePage(bytes);
}
