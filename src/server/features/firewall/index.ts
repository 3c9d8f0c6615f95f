import { openGeoIp } from '../../adapters/geoip';
import { perApp } from '../../core/app';
import { invalid } from '../../core/failure';
import type { Feature } from '../../core/feature';
import { rulesFor } from '../../resource/rules';
import { blacklistOf } from './blacklist';
import { fillDemo } from './demo';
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

export const firewall: Feature = {
  rules: [rules],
  async http(server, app) {
    await locatorOf(app);
    await guardOf(app).start();
    server.addHook('onRequest', (request) => guardOf(app).check(request));
  },
  stop: async (app) => guardOf(app).stop(),
  demo: { order: 70, fill: fillDemo },
};
