/** The XML parts of a workbook, read as streams. */
import { posix } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { decoderFor } from '../../../contract/decoding';
import { IMPORT_LIMITS } from '../../../contract/sheet/columns';
import { Failure, invalid, tooLarge } from '../../core/failure';

const MAX_PARTS = 10_000;
const MAX_DEPTH = 64;
const MAX_TEXT = 1_000_000;

export type Attributes = Record<string, string | undefined>;

/** Elements go by their names without a prefix. `close` gets the text since the last tag. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  close?(name: string, text: string): void;
  isDone?(): boolean;
}

export const damaged = (): Failure => invalid('IMPORT_DAMAGED_WORKBOOK');

export const unpacksTooLarge = (): Failure =>
  tooLarge({ msg: 'IMPORT_UNPACKS_TOO_LARGE', args: { megabytes: IMPORT_LIMITS.unpackedBytes / 1e6 } });

function asDamage(error: unknown): never {
  throw error instanceof Failure ? error : damaged();
}

function parserFor(visitor: Visitor): Parser {
  let [depth, text] = [0, ''];
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  const handler = {
    onopentag(name: string, attributes: Attributes): void {
      if (++depth > MAX_DEPTH) throw damaged();
      text = '';
      visitor.open?.(local(name), attributes);
    },
    ontext(piece: string): void {
      if ((text += piece).length > MAX_TEXT) throw damaged();
    },
    onclosetag(name: string): void {
      depth -= 1;
      visitor.close?.(local(name), text);
      text = '';
    },
  };
  return new Parser(handler, { xmlMode: true });
}

export class XlsxPackage {
  private constructor(
    private readonly zip: ZipFile,
    private readonly parts: Map<string, Entry>,
  ) {}

  /** The unpacked size is judged from the directory, before any unpacking; yauzl holds each part to its stated size. */
  static async open(bytes: Buffer): Promise<XlsxPackage> {
    const zip = await fromBufferPromise(bytes).catch(asDamage);
    if (zip.entryCount > MAX_PARTS) throw damaged();
    const parts = new Map<string, Entry>();
    let size = 0;
    try {
      for await (const entry of zip.eachEntry()) {
        parts.set(entry.fileName.toLowerCase(), entry);
        size += entry.uncompressedSize;
      }
    } catch (error) {
      asDamage(error);
    }
    if (size > IMPORT_LIMITS.unpackedBytes) throw unpacksTooLarge();
    return new XlsxPackage(zip, parts);
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  async visit(path: string, visitor: Visitor): Promise<void> {
    const entry = this.parts.get(path.toLowerCase());
    if (!entry) throw damaged();
    const parser = parserFor(visitor);
    const decode = decoderFor('utf-8');
    let checksum = 0;
    try {
      for await (const chunk of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        checksum = crc32(chunk, checksum);
        // A part that is stored without compression comes in one piece.
        for (let start = 0; start < chunk.length; start += 65_536) {
          parser.write(decode(chunk.subarray(start, start + 65_536)));
          if (visitor.isDone?.()) return;
          await nextTurn();
        }
      }
    } catch (error) {
      asDamage(error);
    }
    if (checksum !== entry.crc32) throw damaged();
  }

  /** The parts that the part at `path` refers to. The package itself is at the empty path. */
  async relations(path: string): Promise<{ id: string; type: string; path: string }[]> {
    const folder = posix.dirname(path);
    const list = posix.join(folder, '_rels', `${posix.basename(path)}.rels`);
    const found: { id: string; type: string; path: string }[] = [];
    const open = (name: string, { Id: id = '', Type: type = '', Target: target = '' }: Attributes): void => {
      if (name !== 'Relationship') return;
      if (found.length > MAX_PARTS) throw damaged();
      found.push({ id, type: posix.basename(type), path: posix.resolve('/', folder, target).slice(1) });
    };
    if (this.has(list)) await this.visit(list, { open });
    return found;
  }
}
