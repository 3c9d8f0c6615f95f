const DEFAULT_VALIDITY_DAYS = 365;

/** For how many days a new key works. A validity of 0 ended one key, and does not pass to the next. */
export const daysOfNewKey = (validity: number | null | undefined): number => validity || DEFAULT_VALIDITY_DAYS;
