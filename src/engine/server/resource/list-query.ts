import { findField, type Entity, type Sort } from '../../contract/catalog';
import type { Filter } from '../../contract/filters/operators';
import { asText, BadParameter, plainText, readFilters } from '../../contract/filters/read';
import { parseJsonOrKeep, type Issue } from '../../contract/kinds/kind';
import { invalid } from '../core/failure';
import type { Columns } from '../store/database';

export { asText };

export interface ListQuery {
  offset: number;
  size: number;
  sort: Sort;
  search?: string;
  /** Holds the search to a record's own name. */
  inName?: boolean;
  filters: Filter[];
}

type Listed = Pick<Entity, 'fields' | 'nested' | 'list' | 'sort'>;

const DEFAULT_SIZE = 25;
const MAX_SIZE = 1000;
const MAX_PAGE = 1_000_000_000;

/** The parameters that are no filters. */
const OWN = ['page', 'size', 'sort', 'order', 'q'];

const refusal = (param: string, msg: string, args?: Issue['args']): Error => invalid({ msg, param, args });

function single(parameters: Columns, name: string): string | undefined {
  const value = parameters[name];
  if (Array.isArray(value)) throw refusal(name, 'GIVEN_TWICE');
  return value == null || value === '' ? undefined : asText(value);
}

function wholeNumber(parameters: Columns, name: string, min: number, max: number): number | undefined {
  const text = single(parameters, name);
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max)
    throw refusal(name, 'OUT_OF_RANGE', { min, max });
  return Number(text);
}

function searchAndFilters(entity: Listed, parameters: Columns): Pick<ListQuery, 'search' | 'filters'> {
  const search = single(parameters, 'q')?.trim();
  const own = [...OWN, ...entity.list.parameters.filter((name) => !findField(entity, name)?.filterable)];
  const filters = Object.fromEntries(Object.entries(parameters).filter(([name]) => !own.includes(name)));
  try {
    return { search: search ? plainText('q', search) : undefined, filters: readFilters(entity, filters) };
  } catch (error) {
    throw error instanceof BadParameter ? invalid(error.issue) : error;
  }
}

function sortOf(entity: Listed, parameters: Columns): Sort {
  const name = single(parameters, 'sort');
  const field = findField(entity, name ?? entity.sort.field);
  if (!field?.sortable) throw refusal('sort', 'UNKNOWN_SORT');
  const order = single(parameters, 'order')?.toUpperCase() ?? (name ? 'ASC' : entity.sort.order);
  if (order !== 'ASC' && order !== 'DESC') throw refusal('order', 'NOT_AN_OPTION', { options: 'ASC, DESC' });
  return { field: field.sortBy ?? field.name, order };
}

/** A parameter that means nothing is refused: ignoring a mistyped filter would answer with every row. */
export function parseListQuery(entity: Listed, parameters: Columns): ListQuery {
  const { firstPage } = entity.list;
  const size = wholeNumber(parameters, 'size', 0, MAX_SIZE) ?? DEFAULT_SIZE;
  const page = wholeNumber(parameters, 'page', firstPage, MAX_PAGE) ?? firstPage;
  return {
    offset: (page - firstPage) * size,
    size,
    sort: sortOf(entity, parameters),
    ...searchAndFilters(entity, parameters),
  };
}

/** Reads ra-data-simple-rest's `sort`, `range` and `filter`, each of them JSON. */
export function parseSimpleRestQuery(entity: Entity, { sort, range, filter, ...rest }: Columns): ListQuery {
  const parsed = (param: string, text: unknown, isList: boolean): unknown => {
    const value = parseJsonOrKeep(asText(text ?? (isList ? '[]' : '{}')));
    if (typeof value !== 'object' || Array.isArray(value) !== isList)
      throw refusal(param, isList ? 'NOT_A_LIST' : 'NOT_AN_OBJECT');
    return value;
  };
  const [field, order] = parsed('sort', sort, true) as unknown[];
  const [first = 0, last = MAX_SIZE - 1] = parsed('range', range, true) as unknown[];
  const offset = wholeNumber({ range: first }, 'range', 0, MAX_PAGE) ?? 0;
  const size = (wholeNumber({ range: last }, 'range', offset, offset + MAX_SIZE - 1) ?? offset) - offset + 1;
  return {
    ...parseListQuery(entity, { ...(parsed('filter', filter, false) as Columns), ...rest, sort: field, order, size }),
    offset,
  };
}
