/** From the filters in a list's address to the parameters of its call. */
import type { Entity, Field } from '../../contract/catalog';
import {
  alwaysApplied,
  MATCH,
  MATCH_ALWAYS,
  matchesAny,
  parameterOf,
  readParameter,
  takesMatch,
} from '../../contract/filters/operators';
import { isEmpty } from '../../contract/kinds/kind';
import { boundsOf, PERIOD, takesPeriod } from './periods';

type Values = Record<string, unknown>;

/** Turns the field's period into bounds. Under `match=any` a range is one filter, not two that almost any row passes. */
function withRange(values: Values, field: Field, isAny: boolean): Values {
  const lower = parameterOf(field, '>=');
  const upper = parameterOf(field, '<=');
  const { [field.name + PERIOD]: relative, ...withoutPeriod } = values;
  // A period that cannot be read is sent as it is, for the server to refuse.
  const period = takesPeriod(field) ? boundsOf(field, relative) : undefined;
  const { [lower]: from, [upper]: to, ...rest } = period ? withoutPeriod : values;
  const isBounded = from !== undefined || to !== undefined;
  if (!period && !(isAny && from !== undefined && to !== undefined)) return values;

  if (isAny) {
    const between = parameterOf(field, 'between');
    const ranges = [period, isBounded && [from, to]].flatMap((ends) => (ends ? ends.join() : []));
    return { ...rest, [between]: [values[between] ?? [], ranges].flat() };
  }
  const inOrder = (...ends: unknown[]): unknown[] => ends.filter((end) => end !== undefined).sort();
  return { ...rest, [lower]: inOrder(from, period?.[0]).at(-1), [upper]: inOrder(to, period?.[1])[0] };
}

const withoutEmpty = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => !isEmpty(value)));

export function listParameters(entity: Entity, filter: Values = {}): Values {
  const isAny = matchesAny(entity, filter);
  const values = entity.fields.reduce((all, field) => withRange(all, field, isAny), withoutEmpty(filter));
  if (isAny) return withoutEmpty(values);
  // Another backend may not know these, and `all` is what it does anyway.
  return withoutEmpty({ ...values, [MATCH_ALWAYS]: undefined, ...(takesMatch(entity) && { [MATCH]: undefined }) });
}

/** Every row must pass it, and it is of a form that any backend is taken to know. */
export function isPlainFilter(entity: Entity, parameters: Values, param: string): boolean {
  if (param === 'q' || alwaysApplied(parameters).includes(param)) return true;
  if (matchesAny(entity, parameters)) return false;
  const operator = readParameter(entity, param)?.operator ?? 'in';
  return operator === 'contains' ? !Array.isArray(parameters[param]) : ['in', '>=', '<='].includes(operator);
}
