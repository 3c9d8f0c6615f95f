import type { GetListParams, RaRecord, SortPayload } from 'react-admin';
import type { Entity, ListDialect } from '../../contract/catalog';
import { alwaysApplied, MATCH_ALWAYS, matchesAny } from '../../contract/filters/operators';
import { ApiError } from './api-error';
import { isObject } from './envelope';
import { takesListOption } from './list-options';
import { isPlainFilter, listParameters } from './list-parameters';
import { labelsParameter, withFlatTranslations } from './translations';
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
    ...labelsParameter(entity),
  });
  const { body, payload } = await call(`${path}${path.includes('?') ? '&' : '?'}${query}`, { signal });
  const data = isObject(payload) ? payload[key] : payload;
  if (!Array.isArray(data)) throw new ApiError(502, [{ msg: 'UNREADABLE_ANSWER' }]);
  // The total stands beside the rows, or beside the payload.
  const [total] = [payload, body].filter(isObject).flatMap(({ count, totalItems }) => count ?? totalItems ?? []);
  return { data: data as RaRecord[], total: Number(total ?? data.length) };
}

async function pageOf(entity: Entity, all: RaRecord[], { filter, sort, page, perPage }: ListRequest): Promise<Page> {
  const rows = (await import('./local-list')).arrangeLocally(entity, all, filter, sort);
  return { data: rows.slice((page - 1) * perPage, page * perPage), total: rows.length };
}

const DIALECTS: Record<ListDialect['dialect'], (entity: Entity, request: ListRequest) => Promise<Page>> = {
  async rows(entity, request) {
    const answer = await pagedList(entity, 'rows', request);
    // With every row in hand, nothing shows whether the backend heeded the query. Applying it twice does no harm.
    const isHeeded = answer.data.length < answer.total || takesListOption(endpoint(), 'filters');
    return isHeeded ? answer : pageOf(entity, answer.data, request);
  },
  pages: (entity, request) => pagedList(entity, entity.list.key, request),
  async 'simple-rest'(entity, { path, page, perPage, filter, ...rest }) {
    const { simpleRest } = await import('./simple-rest');
    const { data, total = data.length } = await simpleRest(queryString(labelsParameter(entity))).getList<RaRecord>(
      path.slice(1),
      {
        pagination: { page, perPage },
        filter: sendableFilter(filter),
        ...rest,
      },
    );
    return { data, total };
  },
};

/** The browser reads no more rows than this to filter them itself. */
const MAX_LOCAL_ROWS = 5000;
const LOCAL_PAGE = 500;

/** For a backend that might ignore some of the filters unseen: it is sent the plain ones, and the rest is done here. */
async function filteredHere(entity: Entity, request: ListRequest): Promise<Page> {
  const plain = Object.entries(request.filter).filter(([param]) => isPlainFilter(entity, request.filter, param));
  const filter = Object.fromEntries(plain.filter(([param]) => !param.endsWith('_contains')));
  const rows = new Map<unknown, RaRecord>();
  for (let page = 1; ; page++) {
    const known = rows.size;
    const { data, total } = await DIALECTS[entity.list.dialect](entity, {
      ...request,
      filter,
      page,
      perPage: LOCAL_PAGE,
    });
    for (const row of data) rows.set(row.id, row);
    if (rows.size >= total) return pageOf(entity, [...rows.values()], request);
    if (total > MAX_LOCAL_ROWS || rows.size === known)
      throw new ApiError(400, [{ msg: 'TOO_MANY_TO_FILTER', args: { max: MAX_LOCAL_ROWS } }]);
  }
}

type Address = Pick<ListRequest, 'path' | 'filter'>;

/** A parent that has an address of its own travels in that, and so is no filter any more. */
function addressOf(entity: Entity, filter: Record<string, unknown>): Address {
  // In an address it would always apply, so a mere alternative stays a filter.
  const isGiven = (name: string): boolean =>
    ['number', 'string'].includes(typeof filter[name]) &&
    (!matchesAny(entity, filter) || alwaysApplied(filter).includes(name));
  const isFilledIn = (pattern?: string): boolean => pattern?.match(/(?<=\{)\w+/g)?.every(isGiven) ?? false;
  // Not `listAt` with an `id` filter, since that may be the name under which the parent travels.
  const patterns = [
    ...entity.nested.map(({ listAt }) => (filter.id ? undefined : listAt)),
    ...entity.nested.map(({ path }) => path),
  ];
  const pattern = patterns.find(isFilledIn);
  if (!pattern) return { path: entity.calls.list?.path ?? entity.path, filter };
  const remains = (name: string): boolean => !pattern.includes(`{${name}}`);
  const rest = Object.fromEntries(Object.entries(filter).filter(([name]) => remains(name)));
  if (rest[MATCH_ALWAYS]) rest[MATCH_ALWAYS] = alwaysApplied(filter).filter(remains);
  return {
    path: pattern.replace(/\{(\w+)\}/g, (_part, name: string) => encodeURIComponent(String(filter[name]))),
    filter: rest,
  };
}

export async function fetchList(
  entity: Entity,
  { pagination, sort = entity.sort, filter, signal }: GetListParams,
): Promise<Page> {
  const address = addressOf(entity, listParameters(entity, filter as Record<string, unknown>));
  const request = { page: 1, perPage: 25, ...pagination, sort, signal, ...address };
  const isUnderstood =
    takesListOption(endpoint(), 'filters') ||
    Object.keys(address.filter).every((param) => isPlainFilter(entity, address.filter, param));
  const { data, total } = await (isUnderstood ? DIALECTS[entity.list.dialect] : filteredHere)(entity, request);
  return { data: data.map((record) => withFlatTranslations(entity, record)), total };
}

/** Asks for a page of no rows where the backend has those, so that counting reads nobody's record. */
export async function fetchCount(entity: Entity, filter?: object, signal?: AbortSignal): Promise<number> {
  const perPage = entity.list.dialect !== 'simple-rest' && takesListOption(endpoint(), 'count') ? 0 : 1;
  return (await fetchList(entity, { pagination: { page: 1, perPage }, filter, signal })).total;
}
