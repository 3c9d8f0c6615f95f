export type Messages = Record<string, string>;

/** A translation that lacks a key of the English file, or has one more, does not compile. */
export type Translation<English> = Record<keyof English, string>;

export const merged = (files: Record<string, Messages>): Messages =>
  Object.assign({}, ...Object.values(files)) as Messages;
