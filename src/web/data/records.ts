import type { Identifier, RaRecord } from 'react-admin';
import type { Call, CallName, Entity } from '../../contract/catalog';
import { ApiError, hasStatus } from './api-error';
import { recordIn } from './envelope';
import { fetchList } from './lists';
import { call, type CallOptions } from './transport';

type Values = Record<string, unknown>;

export type SendOptions = Pick<CallOptions, 'signal' | 'onProgress'>;

/** An empty part clears its field, and a list travels as JSON. */
export function formOf(values: Values): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(values)) {
    if (value instanceof Blob) form.append(name, value);
    else if (value !== undefined)
      form.append(name, value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value));
  }
  return form;
}

function addressOf({ path, id: place }: Call, id: Identifier | undefined): string {
  const encoded = encodeURIComponent(String(id));
  return place === 'query' ? `${path}?id=${encoded}` : path.replace('{id}', encoded);
}

/** Makes one of an entity's calls as it is declared, and returns the record in the answer, if there is one. */
export async function recordCall(
  entity: Entity,
  name: CallName,
  id?: Identifier,
  data?: Values,
  options: SendOptions = {},
): Promise<Values | undefined> {
  const declared = entity.calls[name];
  if (!declared) throw new ApiError(404, [{ msg: 'NO_SUCH_CALL' }]);
  const values = declared.id === 'body' ? { ...data, id } : data;
  const hasFile = Object.values(values ?? {}).some((value) => value instanceof Blob);
  const body = values && (hasFile || (entity.multipart && data) ? formOf(values) : JSON.stringify(values));
  const onProgress = hasFile ? options.onProgress : undefined;
  return recordIn(
    (await call(addressOf(declared, id), { method: declared.method, body, signal: options.signal, onProgress }))
      .payload,
  );
}

export async function fetchMany(entity: Entity, ids: Identifier[], signal?: AbortSignal): Promise<RaRecord[]> {
  if (ids.length === 0) return [];
  const { data } = await fetchList(entity, { filter: { id: ids }, pagination: { page: 1, perPage: 1000 }, signal });
  return data.filter(({ id }) => ids.map(String).includes(String(id)));
}

/** The specification has no call by id for some resources, so a backend without one is asked through its list. */
export async function fetchOne(entity: Entity, id: Identifier, signal?: AbortSignal): Promise<RaRecord> {
  const record = await recordCall(entity, 'read', id, undefined, { signal }).catch(async (error: unknown) => {
    if (!hasStatus(error, 404) || error.message === 'ENTITY_DOES_NOT_EXIST') throw error;
    return (await fetchMany(entity, [id], signal))[0];
  });
  if (record?.id === undefined) throw new ApiError(404, [{ msg: 'ENTITY_DOES_NOT_EXIST' }]);
  return record as RaRecord;
}
