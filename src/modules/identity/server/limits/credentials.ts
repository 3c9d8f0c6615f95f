/** A call with a bad token or key is refused before the other limits see it, so it is counted here, by its address. */
import type { FastifyInstance } from 'fastify';
import { addressOf, ANONYMOUS, Failure } from 'haven-console/server';
import { networkOf, TooManyRequests } from './counters';

/** An address may be a whole office, whose logins all end at night. */
const MIN_REFUSALS = 600;

/** Past the limit a good token still passes, so nobody can lock out those who share their address. */
export function limitBadCredentials(server: FastifyInstance, perMinute: number): void {
  const count = server.createRateLimit({
    max: Math.max(perMinute, MIN_REFUSALS),
    allowList: () => false,
    keyGenerator: (request) => networkOf({ actor: { ...ANONYMOUS, ip: addressOf(request) } }),
  });
  server.addHook('onRoute', (route) => {
    const permission = route.config?.operation?.['x-permission'];
    if (!permission || permission === 'public') return;
    // What this throws goes on to the server's own handler.
    route.errorHandler = async (error, request, reply) => {
      if (!(error instanceof Failure) || error.status !== 401) throw error;
      const counted = await count(request);
      if (counted.isAllowed || !counted.isExceeded) throw error;
      const refusal = new TooManyRequests(counted.ttl);
      reply.header('retry-after', refusal.seconds);
      throw refusal;
    };
  });
}
