import { allows } from '../../../contract/permissions';
import { daysFromNow } from '../../core/days';
import { invalid } from '../../core/failure';
import type { Work } from '../../core/work';
import { idsIn } from '../../resource/rows';
import { rulesFor } from '../../resource/rules';
import type { Columns } from '../../store/database';
import { newKey, unsealed } from './keys';

const DEFAULT_VALIDITY_DAYS = 365;

/** A submodule goes with its software: it is refused without it, and withdrawn along with it. */
async function settleSubmodules({ db }: Work, values: Columns, previous: Columns = {}): Promise<void> {
  const now = (name: string): number[] => idsIn(values[name] === undefined ? previous[name] : values[name]);
  const [softwareIds, submoduleIds] = [now('softwareIds'), now('submoduleIds')];
  if (submoduleIds.length === 0) return;
  const submodules = await db
    .selectFrom('submodule')
    .select(['id', 'softwareId'])
    .where('id', 'in', submoduleIds)
    .execute();
  const strays = submodules.filter(({ softwareId }) => !softwareIds.includes(softwareId)).map(({ id }) => id);
  if (strays.some((id) => !idsIn(previous.submoduleIds).includes(id)))
    throw invalid({ msg: 'SUBMODULE_WITHOUT_SOFTWARE', param: 'submoduleIds' });
  values.submoduleIds = submoduleIds.filter((id) => !strays.includes(id));
}

export const clientRules = rulesFor('client', {
  async beforeWrite({ work, values, previous }) {
    if (values.name?.trim().toLowerCase() === 'none') throw invalid({ msg: 'NOT_NONE', param: 'name' });
    const days = values.apiKeyValidity;
    if (!previous && !values.sealedKey) Object.assign(values, newKey(work.app, days ?? DEFAULT_VALIDITY_DAYS));
    else if (previous && days !== undefined && days !== previous.apiKeyValidity)
      values.apiKeyExpiresAt = daysFromNow(days);
    if ('softwareIds' in values || 'submoduleIds' in values) await settleSubmodules(work, values, previous);
  },

  present({ reader: { app, actor }, rows, records }) {
    if (!allows(actor, 'client.embed')) return;
    records.forEach((record, index) => {
      const sealed = rows[index]?.sealedKey;
      record.apiKey = sealed ? unsealed(app, sealed) : null;
    });
  },
});
