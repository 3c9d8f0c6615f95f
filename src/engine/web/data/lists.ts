import simpleRestProvider from 'ra-data-simple-rest';
import type { GetListParams, RaRecord, SortPayload } from 'react-admin';
import type { Entity, ListDialect } from '../../contract/catalog';
import { isEmpty } from '../../contract/kinds/kind';
import { ApiError } from './api-error';
import { isObject } from './envelope';
import { takesListOption } from './list-options';
import { arrangeLocally } from './local-list';
import { call, endpoint } from './transport';

export interface Page {
  data: RaRecord[];
  total: number;
}

interface ListRequest {
  path: string;
  page: number;
  perPage: number;
  sort: SortPayload;
  filter: Record<string, unknown>;
  signal?: AbortSignal;
}

export function queryString(parameters: Record<string, unknown>): string {
  const pairs = Object.entries(parameters).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, String(value)]),
  );
  return new URLSearchParams(pairs).toString();
}

/** A backend that cannot match a part of a text is asked for the whole value. */
export function sendableFilter(filter: Record<string, unknown>): Record<string, unknown> {
  if (takesListOption(endpoint(), 'contains')) return filter;
  return Object.fromEntries(Object.entries(filter).map(([name, value]) => [name.replace(/_contains$/, ''), value]));
}

async function pagedList(
  entity: Entity,
  key: string,
  { path, page, perPage, sort, filter, signal }: ListRequest,
): Promise<Page> {
  const query = queryString({
    ...sendableFilter(filter),
    page: page - 1 + entity.list.firstPage,
    size: perPage,
    sort: sort.field,
    order: sort.order,
  });
  const { body, payload } = await call(`${path}${path.includes('?') ? '&' : '?'}${query}`, { signal });
  const data = isObject(payload) ? payload[key] : payload;
  if (!Array.isArray(data)) throw new ApiError(502, [{ msg: 'UNREADABLE_ANSWER' }]);
  // The total stands beside the rows, or beside the payload.
  const [total] = [payload, body].filter(isObject).flatMap(({ count, totalItems }) => count ?? totalItems ?? []);
  return { data: data as RaRecord[], total: Number(total ?? data.length) };
}

const simpleRest = simpleRestProvider('', async (url, options) => {
  const { payload, header } = await call(url as string, { signal: options?.signal ?? undefined });
  return {
    status: 200,
    body: '',
    json: payload,
    headers: new Headers({ 'content-range': header('content-range') ?? '' }),
  };
});

const DIALECTS: Record<ListDialect['dialect'], (entity: Entity, request: ListRequest) => Promise<Page>> = {
  async rows(entity, request) {
    const answer = await pagedList(entity, 'rows', request);
    // With every row in hand, nothing shows whether the backend heeded the query. Applying it twice does no harm.
    if (answer.data.length < answer.total) return answer;
    const rows = arrangeLocally(entity, answer.data, request.filter, request.sort);
    return {
      data: rows.slice((request.page - 1) * request.perPage, request.page * request.perPage),
      total: rows.length,
    };
  },
  pages: (entity, request) => pagedList(entity, entity.list.key, request),
  async 'simple-rest'(_entity, { path, page, perPage, filter, ...rest }) {
    const { data, total = data.length } = await simpleRest.getList<RaRecord>(path.slice(1), {
      pagination: { page, perPage },
      filter: sendableFilter(filter),
      ...rest,
    });
    return { data, total };
  },
};

/** The list's path, and the filters that remain: a parent that has a path of its own travels in that. */
export function listAddress(entity: Entity, given: Record<string, unknown> = {}): Pick<ListRequest, 'path' | 'filter'> {
  const filter = Object.fromEntries(Object.entries(given).filter(([, value]) => !isEmpty(value)));
  const isGiven = (name: string): boolean => ['number', 'string'].includes(typeof filter[name]);
  const pattern = entity.nested.find(({ path }) => path?.match(/(?<=\{)\w+/g)?.every(isGiven))?.path;
  if (!pattern) return { path: entity.calls.list?.path ?? entity.path, filter };
  return {
    path: pattern.replace(/\{(\w+)\}/g, (_part, name: string) => encodeURIComponent(String(filter[name]))),
    filter: Object.fromEntries(Object.entries(filter).filter(([name]) => !pattern.includes(`{${name}}`))),
  };
}

/** Not with an `id` filter, since that may be the name under which the parent travels. */
function queryAddress({ nested }: Entity, filter: Record<string, unknown>): Partial<ListRequest> {
  const found = nested.find(({ field, listAt }) => listAt && typeof filter[field] === 'number');
  if (!found?.listAt || filter.id) return {};
  const { [found.field]: parent, ...rest } = filter;
  return { path: found.listAt.replace(`{${found.field}}`, String(parent)), filter: rest };
}

export function fetchList(
  entity: Entity,
  { pagination, sort = entity.sort, filter, signal }: GetListParams,
): Promise<Page> {
  const address = listAddress(entity, filter as Record<string, unknown>);
  const request = {
    page: 1,
    perPage: 25,
    ...pagination,
    sort,
    signal,
    ...address,
    ...queryAddress(entity, address.filter),
  };
  return DIALECTS[entity.list.dialect](entity, request);
}

/** Asks for a page of no rows where the backend has those, so that counting reads nobody's record. */
export async function fetchCount(entity: Entity, filter?: object, signal?: AbortSignal): Promise<number> {
  const perPage = entity.list.dialect !== 'simple-rest' && takesListOption(endpoint(), 'count') ? 0 : 1;
  return (await fetchList(entity, { pagination: { page: 1, perPage }, filter, signal })).total;
}
