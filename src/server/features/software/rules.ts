import { randomUUID } from 'node:crypto';
import { reachedRow } from '../../resource/changes';
import { idsIn } from '../../resource/rows';
import { rulesFor } from '../../resource/rules';
import { updateOne } from '../../resource/typed';
import { assignedOnly } from '../clients/assigned';

export const softwareRules = rulesFor('software', {
  restrict: assignedOnly('software', 'software', 'id'),

  beforeWrite({ values, previous }) {
    if (!previous) values.guid ??= randomUUID();
  },

  async afterWrite({ work, row, previous }) {
    if (!row.clientId || row.clientId === previous?.clientId) return;
    const { softwareIds } = await reachedRow(work, 'client', row.clientId);
    await updateOne(work, 'client', row.clientId, { softwareIds: [...new Set([...idsIn(softwareIds), row.id])] });
  },

  present({ records }) {
    for (const record of records) record.isPublicKey = Boolean(record.publicKey);
  },
});

export const submoduleRules = rulesFor('submodule', { restrict: assignedOnly('submodule', 'submodule', 'id') });
