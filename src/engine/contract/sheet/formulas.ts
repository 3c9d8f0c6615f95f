/** What a spreadsheet would run. Text that only looks escaped is escaped too, so that escaping can be undone. */
const FORMULA = /^'*(?:\s*[=+\-@]|[\t\r])/;

export const escapeFormula = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unescapeFormula = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
