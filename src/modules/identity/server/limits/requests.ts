/** Limits on the number of requests. They are counted in memory, so by each server: they guard capacity, not secrets. */
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { addressOf, ANONYMOUS } from 'haven-console/server';
import { networkOf, TooManyRequests } from './counters';

/** An address may be a whole office, so a low limit for accounts does not carry over to it. */
const MIN_ANONYMOUS_CALLS = 600;

const UPLOAD_PERIOD_MS = 10 * 60_000;
const UPLOAD_BYTES = 30_000_000;
/** What a form counts as when it does not say its length, and at most: a larger picture is refused anyway. */
const LARGEST_UPLOAD_BYTES = 2_000_000;

/** A download is signed for somebody, and one page may show a hundred. Supervisors must always get their answer. */
function isAnonymous({ routeOptions }: FastifyRequest): boolean {
  const { operation } = routeOptions.config;
  if (operation?.['x-permission'] !== 'public' || operation.operationId === 'checkServer') return false;
  return 'application/json' in operation.responses[200].content;
}

/** An account, or a program that has a token of its own. */
const callerOf = ({ actor }: FastifyRequest): number | string | null | undefined => actor?.userId ?? actor?.holder;

/** The key is made for the console's files too, which have no actor. */
const networkIn = (request: FastifyRequest): string => networkOf({ actor: { ...ANONYMOUS, ip: addressOf(request) } });

function limitAnonymousUploads(server: FastifyInstance): void {
  const received = new Map<string, number>();
  let periodEnd = 0;
  server.addHook('preParsing', async (request) => {
    if (!/^multipart\//i.test(request.headers['content-type'] ?? '') || !isAnonymous(request)) return;
    if (Date.now() >= periodEnd) {
      received.clear();
      periodEnd = Date.now() + UPLOAD_PERIOD_MS;
    }
    const length = Math.min(Number(request.headers['content-length'] ?? Infinity), LARGEST_UPLOAD_BYTES);
    const total = (received.get(networkIn(request)) ?? 0) + length;
    if (total > UPLOAD_BYTES) throw new TooManyRequests(periodEnd - Date.now());
    received.set(networkIn(request), total);
  });
}

export async function limitRequests(server: FastifyInstance, perMinute: number): Promise<void> {
  limitAnonymousUploads(server);
  await server.register(rateLimit, {
    max: (request) => (callerOf(request) ? perMinute : Math.max(perMinute, MIN_ANONYMOUS_CALLS)),
    timeWindow: 60_000,
    hook: 'preParsing',
    allowList: (request) => !callerOf(request) && !isAnonymous(request),
    keyGenerator: (request) => String(callerOf(request) ?? `from ${networkIn(request)}`),
    errorResponseBuilder: (_request, { ttl }) => new TooManyRequests(ttl),
  });
}
