import type { Feature } from 'haven-console/server';
import { sweepAttempts, TooManyRequests } from './counters';
import { limitBadCredentials } from './credentials';
import { limitRequests } from './requests';

export { guessInWrite, guessSlowly, type Guess } from './guesses';
export { limitTrigger } from './triggers';

export const limits: Feature = {
  async http(server, { settings }) {
    server.addHook('onError', async (_request, reply, error) => {
      if (error instanceof TooManyRequests) reply.header('retry-after', error.seconds);
    });
    if (settings.RATE_LIMIT === 0) return;
    await limitRequests(server, settings.RATE_LIMIT);
    limitBadCredentials(server, settings.RATE_LIMIT);
  },
  jobs: [{ name: 'expired-attempts', everySeconds: 3600, run: sweepAttempts }],
};
