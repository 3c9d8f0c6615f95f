import { chunks, held, invalid, perApp, rulesFor, sortKey, type Feature, type Stored } from 'haven-console/server';
import { blacklistOf } from './blacklist';
import { fillDemo } from './demo';
import { openGeoIp } from './geoip';
import { guardOf } from './guard';
import { settings } from './settings';

const locatorOf = perApp(({ settings }) => openGeoIp(settings.GEOIP_DB));

const hasLapsed = ({ expiry }: Stored<'ipFilter'>): boolean => expiry !== null && Date.parse(expiry) <= Date.now();

const rules = rulesFor('ipFilter', {
  /** Blocking an address again renews its expired rule. A rule from the trash comes back as itself. */
  async renews({ work, batch }) {
    const expired = new Map<unknown, Stored<'ipFilter'>>();
    for (const chunk of chunks(batch)) {
      const lapsed = work.db
        .selectFrom('ipFilter')
        .selectAll()
        .where(
          'ipaddress__key',
          'in',
          chunk.map(({ ipaddress = '' }) => sortKey(ipaddress)),
        )
        .where('expiry', '<=', new Date().toISOString());
      for (const rule of await held(work.db, lapsed).execute()) expired.set(rule.ipaddress, rule);
    }
    return batch.map(({ id, ipaddress }) => {
      const rule = id === undefined ? expired.get(ipaddress) : undefined;
      expired.delete(ipaddress);
      return rule;
    });
  },
  describe: ({ row, previous }) =>
    previous && hasLapsed(previous) && !hasLapsed(row) ? { verb: 'Renewed' } : undefined,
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

const firewall: Feature = {
  rules: [rules],
  async http(server, app) {
    await locatorOf(app);
    await guardOf(app).start();
    server.addHook('onRequest', (request) => guardOf(app).check(request));
  },
  stop: async (app) => guardOf(app).stop(),
  refusalPages: {
    IP_BLOCKED: {
      en: 'Your address, %{ip}, is blocked. Please contact an administrator.',
      ru: 'Ваш адрес %{ip} заблокирован. Обратитесь к администратору.',
    },
    SCANNERS_NOT_ALLOWED: { en: 'Scanners and bots are not allowed.', ru: 'Сканерам и ботам доступ запрещён.' },
  },
  demo: { order: 70, fill: fillDemo },
};

export default { firewall, settings };
