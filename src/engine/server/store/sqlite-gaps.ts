/**
 * `secure_delete` zeroes a deleted row, but not the copies that SQLite left in a page's unused middle when it moved the
 * row earlier. Only VACUUM removes those, and it holds up every write for as long as it takes to copy the database. So
 * they are found here by reading the file, and zeroed in place. The layout is that of sqlite.org/fileformat2.html.
 */
import { closeSync, fsyncSync, openSync, read, readSync, writeSync } from 'node:fs';
import { promisify } from 'node:util';

/** The length of a b-tree page's header, by its first byte. */
const HEADER_LENGTHS: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
const FILE_HEADER_LENGTH = 100;
/** Any other page starts with a page number. In a file of fewer pages than this, its first byte is 0 or 1. */
export const MAX_PAGES = 2 ** 25;
/** SQLite stores nothing in the page here, and Windows forbids reading it. */
const LOCK_BYTE = 2 ** 30;
const CHUNK_BYTES = 2 ** 20;

const ZEROS = Buffer.alloc(65_536);

/** The space between a b-tree page's cell pointers and its cells, if it holds anything. */
function leftoverIn(page: Buffer, position: number): { start: number; length: number } | undefined {
  const header = position === 0 ? FILE_HEADER_LENGTH : 0;
  const headerLength = HEADER_LENGTHS[page.readUInt8(header)];
  if (!headerLength) return undefined;
  const start = header + headerLength + 2 * page.readUInt16BE(header + 3);
  const end = page.readUInt16BE(header + 5) || 65_536;
  if (start >= end || end > page.length || ZEROS.compare(page, start, end, 0, end - start) === 0) return undefined;
  // A page whose header and cells disagree is damaged, and is left as it is for whoever recovers it.
  for (let pointer = header + headerLength; pointer < start; pointer += 2)
    if (page.readUInt16BE(pointer) < end) return undefined;
  return { start, length: end - start };
}

export class PageGaps {
  readonly #descriptor: number;

  constructor(
    file: string,
    private readonly pageSize: number,
  ) {
    this.#descriptor = openSync(file, 'r+');
  }

  /** For each chunk of the file, the positions of its pages with leftovers. It needs no lock. */
  async *find(): AsyncIterable<number[]> {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    for (let chunkStart = 0; ; chunkStart += CHUNK_BYTES) {
      const skipped = chunkStart === LOCK_BYTE ? this.pageSize : 0;
      const start = chunkStart + skipped;
      const { bytesRead } = await promisify(read)(this.#descriptor, chunk, 0, CHUNK_BYTES - skipped, start);
      if (bytesRead === 0) return;
      const positions: number[] = [];
      for (let offset = 0; offset + this.pageSize <= bytesRead; offset += this.pageSize)
        if (leftoverIn(chunk.subarray(offset, offset + this.pageSize), start + offset)) positions.push(start + offset);
      yield positions;
    }
  }

  /** The caller holds the write lock and has emptied the log, so no page can change. Readers never look at a gap. */
  zero(positions: number[]): void {
    const page = Buffer.alloc(this.pageSize);
    for (const position of positions) {
      const isWhole = readSync(this.#descriptor, page, 0, this.pageSize, position) === this.pageSize;
      const gap = isWhole && leftoverIn(page, position);
      if (gap) writeSync(this.#descriptor, ZEROS, 0, gap.length, position + gap.start);
    }
    fsyncSync(this.#descriptor);
  }

  /** Only after SQLite's connections: closing any descriptor of a file drops the whole process's locks on it. */
  close(): void {
    closeSync(this.#descriptor);
  }
}
