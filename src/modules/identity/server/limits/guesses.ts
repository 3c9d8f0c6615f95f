import { write, type Reader, type SystemEvent, type Work } from 'haven-console/server';
import {
  clear,
  count,
  demandRoom,
  guardCounters,
  keyOf,
  networkOf,
  TooManyRequests,
  waitFor,
  type Counter,
} from './counters';

export interface Guess {
  /** What is guessed, such as `password`. Each kind is counted apart. */
  kind: string;
  /** Whose secret it is: an email or a user's id. Without one, as for a link's token, only the address is limited. */
  subject?: string | number;
  /** Stands for the secret, such as its hash. Wrong guesses at an earlier one do not count, so a reset ends a lock-out. */
  version?: string | null;
  /** A further limit for the subject. Only for what a stranger cannot try, since it blocks for hours. */
  perDay?: number;
  /** Recorded if the guess is wrong. */
  failure?: SystemEvent;
}

type Wrong = false | null | undefined;

const MINUTES = 15;
const DAY = 24 * 60;

function countersOf(reader: Reader, { kind, subject = '', version, perDay }: Guess) {
  const counter = (max: number, minutes: number, ...parts: (string | number)[]): Counter => ({
    key: keyOf(reader.app, 'guess', kind, ...parts),
    max,
    minutes,
  });
  const network = networkOf(reader);
  const secret = version ? [subject, version] : [subject];
  return {
    // Below the account's limit, so that one address alone cannot shut an account.
    pair: counter(10, MINUTES, 'pair', ...secret, network),
    account: [counter(15, MINUTES, 'account', ...secret), ...(perDay ? [counter(perDay, DAY, 'day', subject)] : [])],
    // It counts accounts and not guesses, so that one person's typos do not shut out an office.
    address: counter(15, MINUTES, 'address', network),
    familiar: counter(1, 30 * DAY, 'familiar', subject, network),
  };
}

/** Where the owner has been right before, what strangers have done elsewhere does not count. */
async function demandAllowed(reader: Reader, guess: Guess): Promise<void> {
  const { pair, account, address, familiar } = countersOf(reader, guess);
  await guardCounters(reader, [pair, address, familiar, ...account]);
  const isApart = guess.subject === undefined || (await waitFor(reader, familiar)) > 0;
  await demandRoom(reader, isApart ? [pair] : [pair, address, ...account]);
}

async function keepScore(work: Work, guess: Guess, isRight: boolean): Promise<void> {
  const { pair, account, address, familiar } = countersOf(work, guess);
  if (!isRight && guess.failure) work.record(guess.failure);
  if (guess.subject === undefined) return isRight ? undefined : count(work, [pair]);
  if (isRight) {
    await clear(work, [pair, familiar]);
    return count(work, [familiar]);
  }
  const isFirst = (await waitFor(work, { ...pair, max: 1 })) === 0;
  return count(work, [pair, ...account, ...(isFirst ? [address] : [])]);
}

/**
 * Runs `check` in a write, so that it can use a code up, and returns its result. A falsy one is a wrong guess and is
 * counted. Past the limit it throws 429 instead.
 */
export function guessInWrite<T>(
  reader: Reader,
  guess: Guess,
  check: (work: Work) => Promise<T | Wrong>,
): Promise<T | Wrong> {
  return write(reader, async (work) => {
    await demandAllowed(work, guess);
    const result = await check(work);
    await keepScore(work, guess, Boolean(result));
    return result;
  });
}

/**
 * The same for a slow check, such as a password's. Guesses sent at once still get no more answers than the limit.
 * Past the wider limits only a right guess from a familiar address gets through. Every other is checked, counted and
 * refused alike, or a stranger could tell who signs in from their network.
 */
export async function guessSlowly<T>(
  reader: Reader,
  guess: Guess,
  check: () => Promise<T | Wrong>,
): Promise<T | Wrong> {
  const { pair, account, address, familiar } = countersOf(reader, guess);
  await demandRoom(reader, [pair]);
  const result = await check();
  // Not as the call's own write: the guess counts even if the caller has hung up.
  const refusedFor = await write({ app: reader.app, actor: reader.actor }, async (work) => {
    await guardCounters(work, [pair, address, familiar, ...account]);
    await demandRoom(work, [pair]);
    let wait = 0;
    if (guess.subject !== undefined)
      for (const counter of [address, ...account]) wait = Math.max(wait, await waitFor(work, counter));
    if (result && (await waitFor(work, familiar)) > 0) wait = 0;
    await (wait > 0 ? count(work, [pair]) : keepScore(work, guess, Boolean(result)));
    return wait;
  });
  if (refusedFor > 0) throw new TooManyRequests(refusedFor);
  return result;
}
