export type Memo<Value> = (key: string, compute: () => Value) => Value;

/** Remembers the results of a pure function by a text key. When it is full it starts again, which bounds its memory. */
export function memo<Value>(limit: number): Memo<Value> {
  const known = new Map<string, Value>();
  return (key, compute) => {
    if (known.has(key)) return known.get(key) as Value;
    if (known.size >= limit) known.clear();
    const value = compute();
    known.set(key, value);
    return value;
  };
}
