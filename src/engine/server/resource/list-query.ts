import { findField, isFileField, isReadable, type Entity, type Field, type Sort } from '../../contract/catalog';
import { checkField, kinds, valueFromText } from '../../contract/kinds';
import { isDate } from '../../contract/kinds/date';
import { parseJsonOrKeep, type Issue } from '../../contract/kinds/kind';
import { nestedAt } from '../../contract/nesting';
import { joinTable } from '../../contract/storage';
import { invalid } from '../core/failure';
import type { Columns } from '../store/database';

export interface Filter {
  field: Field;
  operator: 'in' | '>=' | '<=' | 'contains';
  values: unknown[];
  /** A join table: `values` are ids of its owners, and the rows are its targets. */
  through?: string;
}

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
const MAX_TEXT = 255;

const OPERATORS: Record<string, Filter['operator']> = { gte: '>=', lte: '<=', contains: 'contains' };

const refusal = (param: string, msg: string, args?: Issue['args']): Error => invalid({ msg, param, args });

/** A parameter's value may have come as JSON, and `String` throws on an object that has a `toString` key. */
export const asText = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));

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

function plainText(param: string, text: string): string {
  if (text.length > MAX_TEXT * 2) throw refusal(param, 'TOO_LONG', { max: MAX_TEXT });
  if (/[\0\p{Cs}]/u.test(text)) throw refusal(param, 'CONTROL_CHARACTERS');
  return text;
}

/** A bound need not be a value that the field would store, so only its kind is checked. */
function filterValue(
  param: string,
  { name, kind, label, options, hash }: Field,
  operator: Filter['operator'],
  text: string,
): unknown {
  if (operator === 'contains') return plainText(param, text);
  if (kind === 'dateTime' && isDate(text)) return `${text}T${operator === '<=' ? '23:59:59.999' : '00:00:00.000'}Z`;
  const bare: Field = { name, kind: kind === 'references' ? 'reference' : kind, label, options, hash };
  const checked = checkField(bare, valueFromText(bare, plainText(param, text)));
  if ('value' in checked) return checked.value;
  if (kinds[kind].textual) return text;
  throw invalid({ ...checked.issue, param });
}

const isFilterable = (field: Field): boolean =>
  isReadable(field) &&
  !field.virtual &&
  !field.readPermission &&
  !isFileField(field) &&
  !['json', 'textList'].includes(field.kind);

function filterOf(entity: Listed, param: string, given: unknown): Filter[] {
  const link = nestedAt(entity, param)?.through;
  if (link)
    return filterOf(entity, 'id', given).map((ids) => ({ ...ids, through: joinTable(link.entity, link.field) }));
  const [, name = param, suffix] = findField(entity, param) ? [] : (/^(.+)_(gte|lte|contains)$/.exec(param) ?? []);
  const field = findField(entity, name);
  if (!field || !(field.computed || isFilterable(field)) || (suffix && field.kind === 'references'))
    throw refusal(param, 'UNKNOWN_FILTER');
  const operator = OPERATORS[suffix ?? ''] ?? 'in';
  if (operator === 'contains' && !(field.searchable && !field.hash)) throw refusal(param, 'UNKNOWN_FILTER');
  const texts = [given]
    .flat()
    .filter((value) => value != null)
    .map(asText)
    .filter((text) => text.trim() !== '');
  if (texts.length > MAX_SIZE) throw refusal(param, 'TOO_MANY_ITEMS', { max: MAX_SIZE });
  if (texts.length > 1 && suffix) throw refusal(param, 'GIVEN_TWICE');
  return texts.length > 0
    ? [{ field, operator, values: texts.map((text) => filterValue(param, field, operator, text)) }]
    : [];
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
  const search = single(parameters, 'q')?.trim();
  const own = ['page', 'size', 'sort', 'order', 'q', ...entity.list.parameters];
  return {
    offset: (page - firstPage) * size,
    size,
    sort: sortOf(entity, parameters),
    search: search ? plainText('q', search) : undefined,
    filters: Object.entries(parameters).flatMap(([name, given]) =>
      own.includes(name) ? [] : filterOf(entity, name, given),
    ),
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
