import type { Readable } from 'node:stream';

export interface ByteRange {
  start: number;
  /** Inclusive. */
  end: number;
}

/** Files by key. A key is made by the server, and its content never changes. */
export interface FileStore {
  /** Takes over the local file at `path`. Once this resolves, the content survives a crash. */
  put(key: string, path: string): Promise<void>;
  open(key: string, range?: ByteRange): Promise<Readable>;
  /** Removing what is not there is no fault. */
  remove(key: string): Promise<void>;
  list(): AsyncIterable<{ key: string; modifiedAt: Date }>;
}
