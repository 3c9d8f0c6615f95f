import { randomUUID } from 'node:crypto';
import { rulesFor } from '../../resource/rules';

export const softwareRules = rulesFor('software', {
  beforeWrite({ values, previous }) {
    if (!previous) values.guid ??= randomUUID();
  },

  present({ records }) {
    for (const record of records) record.isPublicKey = Boolean(record.publicKey);
  },
});
