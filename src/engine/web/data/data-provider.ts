import type {
  CreateParams,
  DataProvider,
  DeleteManyParams,
  DeleteParams,
  GetListParams,
  GetManyParams,
  GetManyReferenceParams,
  GetOneParams,
  RaRecord,
  UpdateManyParams,
  UpdateParams,
} from 'react-admin';
import type { Entity } from '../../contract/catalog';
import { fetchList } from './lists';
import { fetchMany, fetchOne, recordCall, type SendOptions } from './records';
import { forStockForms, sendableValues } from './stock-forms';
import { withoutUntouchedCopies } from './translations';

/** react-admin's data provider over the catalog. A write's `meta` may hold `SendOptions`. */
export function createDataProvider(entityOf: (resource: string) => Entity): DataProvider {
  const provider = {
    getList: (resource: string, params: GetListParams) => fetchList(entityOf(resource), params),
    getOne: async (resource: string, { id, signal }: GetOneParams) => ({
      data: await fetchOne(entityOf(resource), id, signal),
    }),
    getMany: async (resource: string, { ids, signal }: GetManyParams) => ({
      data: await fetchMany(entityOf(resource), ids, signal),
    }),
    getManyReference: (resource: string, { target, id, filter, ...rest }: GetManyReferenceParams) =>
      fetchList(entityOf(resource), { ...rest, filter: { ...filter, [target]: id } }),

    // Some backends answer a write with a message alone, so what was sent stands in for the record.
    async create(resource: string, { data, meta }: CreateParams) {
      const answer = await recordCall(entityOf(resource), 'create', undefined, data, meta as SendOptions);
      return { data: answer?.id === undefined ? { id: 0, ...data } : answer };
    },
    async update(resource: string, { id, data, previousData, meta }: UpdateParams) {
      const values = withoutUntouchedCopies(entityOf(resource), data, previousData as RaRecord | undefined);
      const answer = await recordCall(entityOf(resource), 'update', id, values, meta as SendOptions);
      return { data: answer?.id === undefined ? { ...previousData, ...data, id } : answer };
    },
    async delete(resource: string, { id, previousData }: DeleteParams) {
      await recordCall(entityOf(resource), 'delete', id);
      return { data: previousData ?? { id } };
    },
    async updateMany(resource: string, { ids, data }: UpdateManyParams) {
      for (const id of ids) await recordCall(entityOf(resource), 'update', id, data);
      return { data: ids };
    },
    async deleteMany(resource: string, { ids }: DeleteManyParams) {
      for (const id of ids) await recordCall(entityOf(resource), 'delete', id);
      return { data: ids };
    },
  };
  type Call = (resource: string, params: { data?: Record<string, unknown> }) => Promise<unknown>;
  const calls = Object.entries(provider as unknown as Record<string, Call>).map(([name, call]): [string, Call] => [
    name,
    (resource, params) =>
      call(resource, params.data ? { ...params, data: sendableValues(params.data) } : params).catch((error: unknown) =>
        forStockForms(entityOf(resource), error),
      ),
  ]);
  // The interface lets each caller pick the record type, which no implementation can promise.
  return { ...Object.fromEntries(calls), supportAbortSignal: true } as unknown as DataProvider;
}
