/**
 * Makes objects whose `keys` are null and whose `unset` keys are undefined. They share one layout in V8, and are several
 * times quicker to fill and to read than objects that get their keys one by one, as long as no further key is added.
 */
export function shape(keys: string[], unset: string[] = []): () => Record<string, unknown> {
  const entries = [...keys, ...unset].map((key) => `${JSON.stringify(key)}:null`);
  const blank = JSON.parse(`{${entries.join()}}`) as Record<string, unknown>;
  for (const key of unset) blank[key] = undefined;
  return () => ({ ...blank });
}
