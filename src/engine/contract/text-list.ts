/** A list of text, whether it travelled as an array or as JSON array text. */
export function listIn(value: unknown): string[] {
  if (typeof value !== 'string') return Array.isArray(value) ? value.map(String) : [];
  try {
    const parsed: unknown = JSON.parse(value);
    return Array.isArray(parsed) ? parsed.map(String) : parsed ? [String(parsed)] : [];
  } catch {
    return value ? [value] : [];
  }
}
