/**
 * Makes objects that have these keys, all null. V8 turns an object that is given many keys one by one into a hash table,
 * while copies of a parsed one share a layout and are several times quicker to fill and to read.
 */
export function shape(keys: string[]): () => Record<string, unknown> {
  const blank = JSON.parse(`{${keys.map((key) => `${JSON.stringify(key)}:null`).join()}}`) as object;
  return () => ({ ...blank });
}
