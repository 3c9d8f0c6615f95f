import { insertMany, write, type App } from 'haven-console/server';
import { asDemoAccount } from '../../../identity/server';

export const fillDemo = async (app: App): Promise<void> =>
  write(await asDemoAccount(app, 'administrator'), async (work) => {
    const clients = await work.db.selectFrom('client').select('id').orderBy('id').limit(2).execute();
    const rows = clients.flatMap(({ id }) =>
      ['127.0.0.1', `203.0.113.${10 + id}`, '198.51.100.0/24'].map((ipaddress) => ({ clientId: id, ipaddress })),
    );
    await insertMany(work, 'whitelistedIp', rows);
  });
