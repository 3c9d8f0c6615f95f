/** What can be asked about a field, and the query parameters that ask it. */
import { findField, isReadable, type Entity, type Field, type KindName } from '../catalog';
import type { Kind } from '../kinds/kind';
import { comparedColumn, measuredAmong } from '../storage';

/** Each operator, and what follows the field's name in its parameter. */
const SUFFIXES = {
  in: '',
  'not in': '_ne',
  '>=': '_gte',
  '<=': '_lte',
  between: '_between',
  contains: '_contains',
  empty: '_empty',
} as const;

export type Operator = keyof typeof SUFFIXES;

export interface Filter {
  field: Field;
  operator: Operator;
  /** A row passes with any of them, or with none for `not in`. Those of `between` are pairs, with null for an open end. */
  values: unknown[];
  /** A join table: `values` are ids of its owners, and the rows are its targets. */
  through?: string;
  /** Under `match=any`: a row need pass only one of the filters that are marked so. */
  isAlternative?: boolean;
}

/** `all` or `any`. */
export const MATCH = 'match';

/** Names the parameters that hold even under `match=any`. */
export const MATCH_ALWAYS = 'match_always';

type Parameters = Record<string, unknown>;

type Fields = Pick<Entity, 'fields'>;

/** An entity's own field of that name keeps the parameter. */
export const takesMatch = (entity: Fields): boolean => !findField(entity, MATCH);

export const matchesAny = (entity: Fields, parameters: Parameters): boolean =>
  parameters[MATCH] === 'any' && takesMatch(entity);

export const alwaysApplied = (parameters: Parameters): string[] => [parameters[MATCH_ALWAYS] ?? []].flat().map(String);

/** Adds filters that no `match=any` can get around, such as a nested list's parent. */
export function narrowedTo(parameters: Parameters, fixed: Parameters): Parameters {
  const names = Object.keys(fixed);
  if (names.length === 0) return parameters;
  return { ...parameters, ...fixed, [MATCH_ALWAYS]: [...alwaysApplied(parameters), ...names] };
}

export const parameterOf = (field: Pick<Field, 'name'>, operator: Operator): string => field.name + SUFFIXES[operator];

export function readParameter(entity: Fields, param: string): Pick<Filter, 'field' | 'operator'> | undefined {
  for (const [operator, suffix] of Object.entries(SUFFIXES) as [Operator, string][]) {
    const field = param.endsWith(suffix) && findField(entity, param.slice(0, param.length - suffix.length));
    if (field) return { field, operator };
  }
  return undefined;
}

/** What a filter's value is: the field itself, or one item of a list. */
export function singleOf(field: Field): Field {
  if (field.kind === 'references') return { ...field, kind: 'reference' };
  if (field.kind === 'textList') return { ...field, kind: 'text' };
  return field.item ? { ...field.item, name: field.name, label: field.label } : field;
}

/** They follow from the field's kind, so a new kind needs no entry here. */
export function operatorsOf(field: Field, kindOf: (name: KindName) => Kind): Operator[] {
  if (!isReadable(field) || (field.virtual && !field.filterable)) return [];
  const single = singleOf(field);
  const { short, textual, ordered } = kindOf(single.kind);
  // Such as money: it compares only by a key column, which the items of a list and an unsorted field lack.
  const lacksKey = measuredAmong([single]).measured && comparedColumn(field) === field.name;
  const isCompared = (short || textual) && !lacksKey;
  const isSingle = isCompared && single === field;
  const offered: Record<Operator, unknown> = {
    in: isCompared,
    'not in': isCompared,
    '>=': isSingle,
    '<=': isSingle,
    between: isSingle && ordered,
    contains: field.searchable && !field.hash,
    empty: true,
  };
  return (Object.keys(offered) as Operator[]).filter((operator) => offered[operator]);
}
