/** The server's clock. This computer's may be hours off, so it only measures the time since the last answer. */

/** A `Date` header has whole seconds, and takes a moment to arrive. */
const TOLERANCE_MS = 3000;

let offset = 0;

/** In place of `Date.now()`, wherever the result is compared with a time from the server or is sent to it. */
export const serverNow = (): number => Date.now() + offset;

/** Takes an answer's `Date` header, or a time in milliseconds. */
export function noteServerTime(told: string | number | null | undefined): void {
  const time = new Date(told ?? NaN).getTime();
  if (Math.abs(time - serverNow()) > TOLERANCE_MS) offset = time - Date.now();
}
