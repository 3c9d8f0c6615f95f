import type { Identifier, RaRecord } from 'react-admin';
import type { EntityCall, CallName, Entity } from '../../contract/catalog';
import { withNestedTranslations } from '../../contract/translations';
import { ApiError, hasStatus } from './api-error';
import { recordIn } from './envelope';
import { fetchList, queryString } from './lists';
import { labelsParameter, withFlatTranslations } from './translations';
import { call, type CallOptions } from './transport';

type Values = Record<string, unknown>;

export interface SendOptions extends Pick<CallOptions, 'signal' | 'onProgress' | 'identity'> {
  /** Called if the answer is that of an earlier try, which had been stored. */
  onReplay?(): void;
}

/** So many fit in an address. */
const IDS_PER_CALL = 200;

const holdsFile = (value: unknown): boolean => [value].flat().some((item) => item instanceof Blob);

/** An empty part clears its field. A list travels as JSON or, if it has a new file, as a part for each item. */
export function formOf(values: Values): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(values)) {
    if (holdsFile(value)) for (const item of [value].flat()) form.append(name, item as Blob | string);
    else if (value !== undefined)
      form.append(name, value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value));
  }
  return form;
}

function addressOf({ path, id: place }: EntityCall, id: Identifier | undefined, parameters: Values): string {
  const query = queryString({ ...(place === 'query' && { id }), ...parameters });
  return path.replace('{id}', encodeURIComponent(String(id))) + (query && `?${query}`);
}

/** Makes one of an entity's calls as it is declared, and returns the record in the answer, if there is one. */
export async function recordCall(
  entity: Entity,
  name: CallName,
  id?: Identifier,
  data?: Values,
  { onReplay, ...options }: SendOptions = {},
): Promise<Values | undefined> {
  const declared = entity.calls[name];
  if (!declared) throw new ApiError(404, [{ msg: 'NO_SUCH_CALL' }]);
  const given = data && withNestedTranslations(entity, data);
  const values = declared.id === 'body' ? { ...given, id } : given;
  const address = addressOf(declared, id, name === 'read' ? labelsParameter(entity) : {});
  const hasFile = Object.values(values ?? {}).some(holdsFile);
  const body = values && (hasFile || (entity.multipart && data) ? formOf(values) : JSON.stringify(values));
  const onProgress = hasFile ? options.onProgress : undefined;
  try {
    const answer = await call(address, { ...options, method: declared.method, body, onProgress });
    if (answer.header('idempotent-replayed')) onReplay?.();
    return withFlatTranslations(entity, recordIn(answer.payload));
  } catch (error) {
    if (error instanceof ApiError) error.fields = entity.fields;
    throw error;
  }
}

export async function fetchMany(entity: Entity, ids: Identifier[], signal?: AbortSignal): Promise<RaRecord[]> {
  if (ids.length === 0) return [];
  if (ids.length > IDS_PER_CALL) {
    const parts = [ids.slice(0, IDS_PER_CALL), ids.slice(IDS_PER_CALL)];
    return (await Promise.all(parts.map((part) => fetchMany(entity, part, signal)))).flat();
  }
  const { data } = await fetchList(entity, { filter: { id: ids }, pagination: { page: 1, perPage: 1000 }, signal });
  return data.filter(({ id }) => ids.map(String).includes(String(id)));
}

/** Another backend may have no call by id for a resource. It is then asked through its list. */
export async function fetchOne(entity: Entity, id: Identifier, signal?: AbortSignal): Promise<RaRecord> {
  const record = await recordCall(entity, 'read', id, undefined, { signal }).catch(async (error: unknown) => {
    if (!hasStatus(error, 404) || error.message === 'ENTITY_DOES_NOT_EXIST') throw error;
    return (await fetchMany(entity, [id], signal))[0];
  });
  if (record?.id === undefined) throw new ApiError(404, [{ msg: 'ENTITY_DOES_NOT_EXIST' }]);
  return record as RaRecord;
}
