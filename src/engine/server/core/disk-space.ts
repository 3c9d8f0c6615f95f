import { statfsSync } from 'node:fs';

/** With less than this, not even a picture can be saved. */
const MIN_FREE_BYTES = 2_000_000;

/** A disk that does not tell is taken to have room. */
export function freeBytes(path: string): number {
  try {
    const { blocks, bavail, bsize } = statfsSync(path);
    return blocks > 0 ? bavail * bsize : Infinity;
  } catch {
    return Infinity;
  }
}

export function demandFreeSpace(path: string): void {
  if (freeBytes(path) < MIN_FREE_BYTES) throw Object.assign(new Error(`${path} is full`), { code: 'ENOSPC' });
}
