const PARTS = 4;
const DIGITS = 9;

/** Text that sorts as version numbers compare: part by part, so 1.10.0 is above 1.9.0 and 1.2 equals 1.2.0. */
export function versionOrder(versionNumber: string): string {
  const parts = versionNumber.split('.');
  return Array.from({ length: PARTS }, (_, index) => (parts[index] ?? '').padStart(DIGITS, '0')).join('.');
}
