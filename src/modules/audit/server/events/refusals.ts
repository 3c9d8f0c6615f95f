import { isIP } from 'node:net';
import type { FastifyError, FastifyRequest } from 'fastify';
import { addressOf, failureOf, perApp, SYSTEM, write, type App, type SystemEvent } from 'haven-console/server';
import { ERASED_NAME } from './erasure';

type Caller = NonNullable<SystemEvent['by']>;
type Refusal = SystemEvent & { by: Caller };

const WINDOW_MS = 10 * 60_000;

/** How many refusals get an event of their own in one window: for each account or key, and for all strangers together. */
export const ALLOWANCE = 20;

const STRANGERS: Caller = { userId: null, name: null, ip: null };

interface Tally {
  by: Caller;
  recorded: Set<string>;
  /** The refusals that got no event, by their reason. */
  counted: Map<string, number>;
}

function refusalOf(request: FastifyRequest, status: number, reason: string): Refusal {
  const { actor, method, routeOptions, params } = request;
  const objectType = routeOptions.config.operation?.['x-entity'];
  const id = String((params as { id?: unknown } | undefined)?.id);
  const isFault = status >= 500;
  return {
    action: isFault ? 'failure' : 'refusal',
    category: isFault ? 'operations' : 'access',
    // The route's pattern, since the address itself may hold tokens, or whatever a stranger wants in the trail.
    description: `${isFault ? 'Failed' : 'Refused'} ${method} ${routeOptions.url ?? '(page)'}: ${reason}`,
    objectType,
    objectId: objectType && /^\d{1,15}$/.test(id) ? Number(id) : undefined,
    by: { userId: actor?.userId ?? null, name: actor?.name ?? null, ip: ipOf(request) },
  };
}

/** Behind a proxy the address is a header's text. */
const ipOf = (request: FastifyRequest): string | null => (isIP(addressOf(request)) ? addressOf(request) : null);

/** Records refusals after they have been answered. What repeats or exceeds the allowance is only counted. */
class Refusals {
  readonly #tallies = new Map<string, Tally>();
  readonly #waiting: Refusal[] = [];
  #stored: Promise<void> = Promise.resolve();
  #window?: NodeJS.Timeout;

  constructor(private readonly app: App) {}

  note(error: FastifyError, request: FastifyRequest): void {
    const { status, message: reason } = failureOf(error);
    // A public call's 401 is a failed sign-in, which records itself.
    const isSignIn = request.routeOptions.config.operation?.['x-permission'] === 'public';
    if (!(status === 403 || status === 429 || status === 500 || (status === 401 && !isSignIn))) return;

    const refusal = refusalOf(request, status, reason);
    const { by, description, objectId } = refusal;
    const who = String(by.userId ?? by.name ?? '');
    const tally = this.#tallies.get(who) ?? { by: who ? by : STRANGERS, recorded: new Set(), counted: new Map() };
    this.#tallies.set(who, tally);
    this.#window ??= setTimeout(() => void this.closeWindow(), WINDOW_MS).unref();

    const key = who ? `${description} ${objectId}` : `${by.ip} ${reason}`;
    if (tally.recorded.has(key) || tally.recorded.size >= ALLOWANCE) {
      tally.counted.set(reason, (tally.counted.get(reason) ?? 0) + 1);
    } else {
      tally.recorded.add(key);
      this.#queue(refusal);
    }
  }

  /** Sums up what was only counted. Resolves once everything is stored. */
  closeWindow(): Promise<void> {
    clearTimeout(this.#window);
    this.#window = undefined;
    for (const { by, counted } of this.#tallies.values()) {
      const description = `Further refusals: ${[...counted].map(([reason, count]) => `${reason} ×${count}`).join(', ')}`;
      if (counted.size > 0) this.#queue({ action: 'refusal', category: 'access', description, by });
    }
    this.#tallies.clear();
    return this.#stored;
  }

  /** One write at a time, which takes all that has gathered while it waited for its turn. */
  #queue(refusal: Refusal): void {
    if (this.#waiting.push(refusal) > 1) return;
    this.#stored = this.#stored.then(() => this.#store());
  }

  async #store(): Promise<void> {
    const batch = this.#waiting.splice(0);
    await write({ app: this.app, actor: SYSTEM }, async ({ db, record }) => {
      for (const refusal of batch) {
        const { userId } = refusal.by;
        // The person may have been erased since.
        const isGone =
          userId && !(await db.selectFrom('user').select('id').where('id', '=', userId).executeTakeFirst());
        record(isGone ? { ...refusal, by: { userId, name: ERASED_NAME, ip: null } } : refusal);
      }
    }).catch((err: unknown) => this.app.log.error({ err, lost: batch.length }, 'refusals not recorded'));
  }
}

export const refusalsOf = perApp((app) => new Refusals(app));
