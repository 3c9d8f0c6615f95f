/** Throws a TypeError on bytes that are not text in that encoding. A byte order mark is dropped. */
export const decodeText = (bytes: Uint8Array, encoding = 'utf-8'): string =>
  new TextDecoder(encoding, { fatal: true }).decode(bytes);
