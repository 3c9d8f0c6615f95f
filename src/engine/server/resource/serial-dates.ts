/** A spreadsheet counts days from the end of 1899, and wrongly gives 1900 a 29th of February. */
const DAY_MS = 86_400_000;
const UNIX_EPOCH = 25_569;
const FIRST_OF_MARCH_1900 = 61;
const YEAR_10000 = 2_958_466;

/** Nothing for a date on whose number spreadsheets disagree. */
export function serialOf(iso: string): number | undefined {
  const serial = Date.parse(iso) / DAY_MS + UNIX_EPOCH;
  return serial >= FIRST_OF_MARCH_1900 ? serial : undefined;
}

/** An ISO date, with its time if that is not midnight. Nothing for a number that is no date. */
export function isoOfSerial(serial: number): string | undefined {
  if (!(serial >= FIRST_OF_MARCH_1900 && serial < YEAR_10000)) return undefined;
  return new Date(Math.round((serial - UNIX_EPOCH) * DAY_MS)).toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, '');
}
