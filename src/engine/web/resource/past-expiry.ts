import { serverNow } from '../data/clock';
import { t } from '../i18n';
import { formatDate, formatMinute } from '../i18n/format';
import { confirm } from '../ui/confirm';

type Values = Record<string, unknown>;

/** A bulk edit gives each row the same values, and is asked once. */
const answers = new WeakMap<Values, Promise<boolean>>();

/** A `beforeSave` that asks when `field` is newly given a time that has passed. `body` is the key of what follows from it. */
export const askIfPast =
  (field: string, body: string) =>
  async (values: Values, record?: object): Promise<Values | false> => {
    const expiry = values[field];
    if (typeof expiry !== 'string' || expiry === (record as Values | undefined)?.[field]) return values;
    const isDay = !expiry.includes('T');
    if (Date.parse(isDay ? `${expiry}T23:59:59.999Z` : expiry) > serverNow()) return values;
    const name = isDay ? formatDate(expiry) : formatMinute(expiry);
    const answer = answers.get(values) ?? confirm({ title: t('EXPIRY.PAST_TITLE'), name, body: t(body), danger: true });
    answers.set(values, answer);
    return (await answer) && values;
  };
