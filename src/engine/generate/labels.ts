import type { Label } from '../contract/catalog';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `availableFrom` becomes "Available from". */
export const inWords = (name: string): string =>
  capitalised(
    name
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .replace(/[_-]/g, ' ')
      .toLowerCase(),
  );

/** An enum value that is made of words is put into words. `iOS`, `TLS` and `x86_64` are names, and stay as written. */
export const optionInWords = (value: string): string =>
  /^(?:\p{Ll}{2,}(?:\p{Lu}\p{Ll}+)*\d*|\p{Ll}+(?:[_ -]\p{Ll}+)*|[A-Z]+(?:_[A-Z]+)+)$/u.test(value)
    ? inWords(value)
    : value;

/** Russian falls back to the English that was given, since a default would no longer say the same. */
export function completeLabel(given: Partial<Label> | undefined, fallback: Label | string): Label {
  const base = typeof fallback === 'string' ? { en: fallback, ru: fallback } : fallback;
  return { en: given?.en ?? base.en, ru: given?.ru ?? given?.en ?? base.ru };
}
