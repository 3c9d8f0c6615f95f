/** A time as it is stored. A negative number of days lies in the past. */
export const daysFromNow = (days: number): string => new Date(Date.now() + days * 24 * 3600 * 1000).toISOString();
