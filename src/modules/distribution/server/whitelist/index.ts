import { rulesFor, type Feature } from 'haven-console/server';
import { fillDemo } from './demo';
import { admitClientAccount, closeShutOutSockets, keepOwnWayIn } from './guard';
import { withQueryOptions } from './query-options';

export const whitelist: Feature = {
  admit: admitClientAccount,
  rules: [
    rulesFor('whitelistedIp', {
      listParameters: withQueryOptions,
      afterWrite: keepOwnWayIn,
      afterDelete: keepOwnWayIn,
    }),
    rulesFor('client', { afterWrite: keepOwnWayIn }),
  ],
  async start(app) {
    app.bus.subscribe(
      'changed',
      ({ entity }) => ['client', 'whitelistedIp'].includes(entity) && closeShutOutSockets(app),
    );
  },
  demo: { order: 1, fill: fillDemo },
};
