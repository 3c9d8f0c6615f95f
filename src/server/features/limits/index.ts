import rateLimit from '@fastify/rate-limit';
import type { Feature } from '../../core/feature';
import { sweepAttempts, TooManyRequests } from './counters';

export { guessInWrite, guessSlowly, type Guess } from './guesses';
export { limitTrigger } from './triggers';

export const limits: Feature = {
  async http(server, { settings }) {
    server.addHook('onError', async (_request, reply, error) => {
      if (error instanceof TooManyRequests) reply.header('retry-after', error.seconds);
    });
    if (settings.RATE_LIMIT === 0) return;
    // Counted in memory, so by each server: it guards capacity, not secrets.
    await server.register(rateLimit, {
      max: settings.RATE_LIMIT,
      timeWindow: 60_000,
      hook: 'preParsing',
      allowList: ({ actor }) => !actor?.userId,
      keyGenerator: ({ actor }) => String(actor?.userId),
      errorResponseBuilder: (_request, { ttl }) => new TooManyRequests(ttl),
    });
  },
  jobs: [{ name: 'expired-attempts', everySeconds: 3600, run: sweepAttempts }],
};
