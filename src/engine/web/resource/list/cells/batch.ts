/** Changes several rows in one call, all or nothing. */
import type { Entity } from '../../../../contract/catalog';
import { withNestedTranslations } from '../../../../contract/translations';
import { ApiError } from '../../../data/api-error';
import { withFlatTranslations } from '../../../data/translations';
import { call } from '../../../data/transport';
import type { Shown } from '../../kinds/kind';
import { isNoSuchCall } from '../../transfer/optional-calls';
import type { Change } from './writer';

async function post(entity: Entity, changes: Change[], query = ''): Promise<unknown> {
  const rows = changes.map(({ seen, values }) => ({
    ...withNestedTranslations(entity, values),
    id: seen.id,
    updatedAt: seen.updatedAt,
  }));
  const path = `${entity.calls.list?.path}/batch${query}`;
  try {
    return (await call(path, { method: 'POST', body: JSON.stringify({ rows }) })).payload;
  } catch (error) {
    if (isNoSuchCall(error)) throw new ApiError(404, [{ msg: 'NO_BATCH' }]);
    if (error instanceof ApiError) error.fields = entity.fields;
    throw error;
  }
}

/** Fails as `sendBatch` would, and stores nothing. */
export async function checkBatch(entity: Entity, changes: Change[]): Promise<void> {
  if (changes.length > 0) await post(entity, changes, '?dryRun=true');
}

export const sendBatch = async (entity: Entity, changes: Change[]): Promise<Shown[]> =>
  ((await post(entity, changes)) as { rows: Shown[] }).rows.map((row) => withFlatTranslations(entity, row));
