import {
  allows,
  daysFromNow,
  idsIn,
  invalid,
  rulesFor,
  type Columns,
  type Stored,
  type Work,
} from 'haven-console/server';
import { daysOfNewKey } from '../../contract/api-key';
import { newKey, unsealed } from './keys';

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

function verbOf(row: Stored<'client'>, previous: Stored<'client'>): string | undefined {
  if (row.sealedKey !== previous.sealedKey)
    return row.sealedKey === previous.sealedPreviousKey
      ? 'Restored the previous API key of'
      : 'Regenerated the API key of';
  if (row.apiKeyExpiresAt !== previous.apiKeyExpiresAt) return 'Changed the key validity of';
  if (row.isFreeze !== previous.isFreeze) return row.isFreeze ? 'Froze' : 'Unfroze';
  if (row.whitelistEnabled !== previous.whitelistEnabled)
    return `Turned ${row.whitelistEnabled ? 'on' : 'off'} the IP whitelist of`;
  return undefined;
}

export const clientRules = rulesFor('client', {
  async beforeWrite({ work, values, previous }) {
    if (values.name?.trim().toLowerCase() === 'none') throw invalid({ msg: 'NOT_NONE', param: 'name' });
    const days = values.apiKeyValidity;
    if (!previous && !values.sealedKey) Object.assign(values, newKey(work.app, days ?? daysOfNewKey(days)));
    else if (previous && days !== undefined && days !== previous.apiKeyValidity)
      values.apiKeyExpiresAt = daysFromNow(days);
    if ('softwareIds' in values || 'submoduleIds' in values) await settleSubmodules(work, values, previous);
  },

  describe: ({ row, previous }) => previous && { verb: verbOf(row, previous) },

  present({ reader: { app, actor }, rows, records }) {
    if (!allows(actor, 'client.embed')) return;
    records.forEach((record, index) => {
      const sealed = rows[index]?.sealedKey;
      record.apiKey = sealed ? unsealed(app, sealed) : null;
    });
  },
});
