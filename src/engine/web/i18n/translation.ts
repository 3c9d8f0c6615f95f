export type Messages = Record<string, string>;

/** A translation that lacks a key of the English file, or has one more, does not compile. */
export type Translation<English> = Record<keyof English, string>;

/** Each argument holds the message files of one module, and a later one rewords an earlier one's messages. */
export const merged = (...modules: Record<string, Messages>[]): Messages =>
  Object.assign({}, ...modules.flatMap((files) => Object.values(files))) as Messages;
