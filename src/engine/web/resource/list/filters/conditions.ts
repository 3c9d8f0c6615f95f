/** The filters in a list's address, as the questions that a person asks. */
import type { Entity, Field, KindName } from '../../../../contract/catalog';
import { operatorsOf, parameterOf, readParameter, singleOf } from '../../../../contract/filters/operators';
import type { Kind } from '../../../../contract/kinds/kind';
import { lightKinds } from '../../../../contract/kinds/light';
import { allows, type Rights } from '../../../../contract/permissions';
import { entityNamed } from '../../../data/catalog';
import { PERIOD, readPeriod, takesPeriod } from '../../../data/periods';
import { overridesOf } from '../../customize';
import { isMatchSetting, type FilterValues } from './count';

/** `own` is whatever a feature's own filter of an ordered field asks. */
export type Test = 'contains' | 'period' | 'is' | 'anyOf' | 'not' | 'range' | 'own' | 'empty' | 'filled';

export interface Condition {
  field: Field;
  test: Test;
  /** Its part of the list's filters. */
  values: FilterValues;
}

/** A parameter that the console cannot word, such as one of a field that has gone since a view was saved. */
type Foreign = Pick<Condition, 'values'> & { field?: undefined };

export const kindOf = (name: KindName): Kind => lightKinds[name === 'phone' ? 'text' : name];

/** The parameters that hold a test's values. */
export function parametersOf(field: Field, test: Test): string[] {
  const range = [parameterOf(field, '>='), parameterOf(field, '<=')];
  const parameters: Record<Test, string[]> = {
    contains: [parameterOf(field, 'contains')],
    period: [field.name + PERIOD],
    is: [field.name],
    anyOf: [field.name],
    not: [parameterOf(field, 'not in')],
    range,
    own: [field.name, ...range],
    empty: [parameterOf(field, 'empty')],
    filled: [parameterOf(field, 'empty')],
  };
  return parameters[test];
}

/** What this account can ask about the field, the most usual first. */
export function testsOf(entity: Entity, field: Field, rights: Rights): Test[] {
  if (field.opaque || (field.readPermission && !allows(rights, field.readPermission))) return [];
  const operators = operatorsOf(field, kindOf);
  const { kind } = singleOf(field);
  const { short, ordered } = kindOf(kind);
  const hasOwn = Boolean(ordered && overridesOf(entity).filters?.[field.name]);
  const mayPick = !field.reference || allows(rights, `${entityNamed(field.reference.entity).module}.read`);
  // Nobody types a whole paragraph, or a time to the millisecond.
  const isNamed = operators.includes('in') && short && kind !== 'dateTime' && mayPick && !hasOwn;
  const mayBeEmpty = operators.includes('empty') && !field.required && !field.virtual;
  const isPart = operators.includes('contains');
  const offered: [Test, unknown][] = [
    ['contains', isPart && !overridesOf(entity).filters?.[field.name]],
    ['period', takesPeriod(field) && operators.includes('between')],
    ['own', hasOwn],
    ['range', operators.includes('between') && !hasOwn],
    ['is', isNamed],
    ['anyOf', isNamed && kind !== 'boolean'],
    ['not', isNamed],
    ['empty', mayBeEmpty],
    ['filled', mayBeEmpty],
  ];
  return offered.flatMap(([test, isOffered]) => (isOffered ? test : []));
}

function askedBy(entity: Entity, param: string, value: unknown): Omit<Condition, 'values'> | undefined {
  const dated = entity.fields.find((field) => takesPeriod(field) && param === field.name + PERIOD);
  if (dated) return readPeriod(value) && { field: dated, test: 'period' };
  const { field, operator } = readParameter(entity, param) ?? {};
  if (!field || !operator || operator === 'between' || param !== parameterOf(field, operator)) return undefined;
  const tests = {
    in: [value].flat().length > 1 ? 'anyOf' : 'is',
    'not in': 'not',
    '>=': 'range',
    '<=': 'range',
    contains: 'contains',
    empty: ['true', '1'].includes(String(value)) ? 'empty' : 'filled',
  } as const;
  return { field, test: tests[operator] };
}

export function conditionsIn(entity: Entity, values: FilterValues): (Condition | Foreign)[] {
  const found = new Map<string, Condition | Foreign>();
  for (const [param, value] of Object.entries(values)) {
    if (param === 'q' || isMatchSetting(param, values)) continue;
    const asked = askedBy(entity, param, value);
    const key = asked ? `${asked.field.name} ${asked.test}` : param;
    const own = { ...found.get(key)?.values, [param]: value };
    found.set(key, asked ? { ...asked, values: own } : { values: own });
  }
  return [...found.values()];
}

/** The change that takes these parameters out of the list's filters. */
export const without = (values: FilterValues): FilterValues =>
  Object.fromEntries(Object.keys(values).map((param) => [param, undefined]));
