import { openGeoIp } from '../../adapters/geoip';
import { perApp, type App } from '../../core/app';
import { invalid } from '../../core/failure';
import type { Feature } from '../../core/feature';
import { write } from '../../core/work';
import { rulesFor } from '../../resource/rules';
import { insertMany } from '../../resource/typed';
import { asDemoAccount } from '../setup/demo-accounts';
import { blacklistOf } from './blacklist';
import { guardOf } from './guard';

const locatorOf = perApp(({ settings }) => openGeoIp(settings.GEOIP_DB));

const rules = rulesFor('ipFilter', {
  beforeWrite({ work: { actor }, values, previous }) {
    if (values.expiryDate) values.expiry = `${String(values.expiryDate)}T23:59:59.999Z`;
    const { ipaddress = '', expiry = null, reason } = { ...previous, ...values };
    if (!reason) values.reason = 'No Reason Provided';
    // Nobody could take the rule back from behind it.
    if (blacklistOf([{ ipaddress, expiry }])(actor.ip))
      throw invalid({ msg: 'WOULD_BLOCK_YOURSELF', param: 'ipaddress', args: { ip: actor.ip ?? '' } });
  },
  async present({ reader, records }) {
    const locate = await locatorOf(reader.app);
    for (const record of records) Object.assign(record, locate(record.ipaddress.replace(/\/.*/, '')));
  },
});

const inDays = (days: number): string => new Date(Date.now() + days * 24 * 3600 * 1000).toISOString();

const fill = async (app: App): Promise<unknown> =>
  write(await asDemoAccount(app, 'administrator'), (work) =>
    insertMany(work, 'ipFilter', [
      { ipaddress: '192.0.2.44', reason: 'Probed the license calls', expiry: inDays(-3) },
      { ipaddress: '192.0.2.128/26', reason: 'Password guessing from many addresses' },
      { ipaddress: '203.0.113.7', reason: 'Flooded the sign-up form', expiry: inDays(14) },
      { ipaddress: '203.0.113.128/25' },
    ]),
  );

export const firewall: Feature = {
  rules: [rules],
  async http(server, app) {
    await locatorOf(app);
    await guardOf(app).start();
    server.addHook('onRequest', (request) => guardOf(app).check(request));
  },
  stop: async (app) => guardOf(app).stop(),
  demo: { order: 70, fill: async (app) => void (await fill(app)) },
};
