import type { Readable } from 'node:stream';

export interface ByteRange {
  start: number;
  /** Inclusive. */
  end: number;
}

export interface ListedFile {
  key: string;
  size: number;
  modifiedAt: Date;
}

/** A remote store is out of reach, or refuses. */
export class FileStoreError extends Error {}

/** Files by key. A key is made by the server, and its content never changes. */
export interface FileStore {
  /** Takes over the local file at `path`. Once this resolves, the content survives a crash. */
  put(key: string, path: string): Promise<void>;
  open(key: string, range?: ByteRange): Promise<Readable>;
  /** Removing what is not there is no fault. */
  remove(key: string): Promise<void>;
  list(): AsyncIterable<ListedFile>;
  /** Rejects unless the store can be reached. */
  check(): Promise<void>;
}
