import type { App } from '../../core/app';
import type { Feature } from '../../core/feature';
import { write } from '../../core/work';
import { rulesFor } from '../../resource/rules';
import { insertMany } from '../../resource/typed';
import { asDemoAccount } from '../setup/demo-accounts';
import { admitClientAccount, closeShutOutSockets, keepOwnWayIn } from './guard';
import { withQueryOptions } from './query-options';

const fill = async (app: App): Promise<void> =>
  write(await asDemoAccount(app, 'administrator'), async (work) => {
    const clients = await work.db.selectFrom('client').select('id').orderBy('id').limit(2).execute();
    const rows = clients.flatMap(({ id }) =>
      ['127.0.0.1', `203.0.113.${10 + id}`, '198.51.100.0/24'].map((ipaddress) => ({ clientId: id, ipaddress })),
    );
    await insertMany(work, 'whitelistedIp', rows);
  });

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
  demo: { order: 1, fill },
};
