import { write, type Reader, type Work } from 'haven-console/server';

/** A write that only counts or notes on the way. It is not what the call does, so a retry of the call still runs. */
export const writeAside = <T>({ app, actor }: Reader, run: (work: Work) => Promise<T>): Promise<T> =>
  write({ app, actor }, run);
