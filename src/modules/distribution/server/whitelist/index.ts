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
  refusalPages: {
    INVALID_CLIENT_IP: {
      en: 'Your address, %{ip}, is not on your organisation’s whitelist. Ask an administrator to add it.',
      ru: 'Вашего адреса %{ip} нет в списке разрешённых для вашей организации. Попросите администратора добавить его.',
    },
  },
  demo: { order: 2, fill: fillDemo },
};
