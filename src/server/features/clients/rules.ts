import { allows } from '../../../contract/permissions';
import { invalid } from '../../core/failure';
import { rulesFor } from '../../resource/rules';
import { daysFromNow, newKey, unsealed } from './keys';

const DEFAULT_VALIDITY_DAYS = 365;

export const clientRules = rulesFor('client', {
  beforeWrite({ work, values, previous }) {
    if (values.name?.trim().toLowerCase() === 'none') throw invalid({ msg: 'NOT_NONE', param: 'name' });
    const days = values.apiKeyValidity;
    if (!previous && !values.sealedKey) Object.assign(values, newKey(work.app, days ?? DEFAULT_VALIDITY_DAYS));
    else if (previous && days !== undefined && days !== previous.apiKeyValidity)
      values.apiKeyExpiresAt = daysFromNow(days);
  },

  present({ reader: { app, actor }, rows, records }) {
    if (!allows(actor, 'client.embed')) return;
    records.forEach((record, index) => {
      const sealed = rows[index]?.sealedKey;
      record.apiKey = sealed ? unsealed(app, sealed) : null;
    });
  },
});
