import { setTimeout as pause } from 'node:timers/promises';
import { write, type Reader, type Work } from 'haven-console/server';

/** Far longer than storing an account or a mail takes. */
export const LEAST_MS = 200;

/** A write that depends on whether an address is registered. Its time does not tell. Hash before calling it. */
export async function writeDiscreetly<T>(reader: Reader, run: (work: Work) => Promise<T>): Promise<T> {
  let least: Promise<void> | undefined;
  try {
    return await write(reader, (work) => {
      // Started in here, or a wait for other writers would use the time up.
      least = pause(LEAST_MS);
      return run(work);
    });
  } finally {
    await least;
  }
}
