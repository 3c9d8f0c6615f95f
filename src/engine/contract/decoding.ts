/**
 * Reads bytes as text, piece by piece; a call without a piece ends the text. It throws a TypeError on bytes that are
 * not text in that encoding, and drops a byte order mark.
 */
export function decoderFor(encoding: string): (piece?: Uint8Array) => string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  // Only as a stream does Node 20 read Windows-1252 rightly. Otherwise it loses quotation marks, dashes and the euro.
  return (piece) => decoder.decode(piece, { stream: piece !== undefined });
}

/** A whole file, which must be UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  const decode = decoderFor('utf-8');
  return decode(bytes) + decode();
}
