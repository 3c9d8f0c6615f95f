import { Failure, guardIn, sortKey, SYSTEM, write, type App, type Reader, type Work } from 'haven-console/server';
import ipaddr from 'ipaddr.js';

/** At most `max` attempts in any stretch of `minutes`. */
export interface Counter {
  key: string;
  max: number;
  minutes: number;
}

export class TooManyRequests extends Failure {
  readonly seconds: number;

  constructor(waitMs: number) {
    const seconds = Math.max(1, Math.ceil(waitMs / 1000));
    super(429, 'TOO_MANY_REQUESTS', [
      { msg: 'TOO_MANY_REQUESTS', args: { seconds, minutes: Math.ceil(seconds / 60) } },
    ]);
    this.seconds = seconds;
  }
}

/** One IPv6 subscriber holds a whole /64. */
export function networkOf({ actor: { ip } }: Pick<Reader, 'actor'>): string {
  return ip && ipaddr.IPv6.isValid(ip) ? ipaddr.IPv6.parse(ip).parts.slice(0, 4).join(':') : String(ip);
}

export const keyOf = (app: App, ...parts: (string | number)[]): string =>
  app.keys.sign('attempt', JSON.stringify(parts.map((part) => sortKey(String(part).trim()))));

/** Milliseconds until the counter has room again. */
export async function waitFor({ db }: Reader, { key, max }: Counter): Promise<number> {
  const deciding = await db
    .selectFrom('attempt')
    .select('expiresAt')
    .where('key', '=', key)
    .orderBy('expiresAt', 'desc')
    .limit(1)
    .offset(max - 1)
    .executeTakeFirst();
  return deciding ? Math.max(0, Date.parse(deciding.expiresAt) - Date.now()) : 0;
}

/** In a write, nobody else counts on these until it commits. */
export const guardCounters = ({ db }: Reader, counters: Counter[]): Promise<void> =>
  guardIn(db, 'attempts', ...counters.map(({ key }) => key));

export async function demandRoom(reader: Reader, counters: Counter[]): Promise<void> {
  await guardCounters(reader, counters);
  let longest = 0;
  for (const counter of counters) longest = Math.max(longest, await waitFor(reader, counter));
  if (longest > 0) throw new TooManyRequests(longest);
}

export async function count({ db }: Work, counters: Counter[]): Promise<void> {
  const rows = counters.map(({ key, minutes }) => ({
    key,
    expiresAt: new Date(Date.now() + minutes * 60_000).toISOString(),
  }));
  await db.insertInto('attempt').values(rows).execute();
}

export async function clear({ db }: Work, counters: Counter[]): Promise<void> {
  const keys = counters.map(({ key }) => key);
  await db.deleteFrom('attempt').where('key', 'in', keys).execute();
}

export const sweepAttempts = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async ({ db }) => {
    await db.deleteFrom('attempt').where('expiresAt', '<', new Date().toISOString()).execute();
  });
