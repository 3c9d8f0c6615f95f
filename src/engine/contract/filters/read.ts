/** Reads a list's filters from its query parameters, for the server and for a list that the browser filters itself. */
import type { Entity, Field } from '../catalog';
import { checkField, kinds, valueFromText } from '../kinds';
import { isDate } from '../kinds/date';
import type { Issue } from '../kinds/kind';
import { nestedAt } from '../nesting';
import { joinTable } from '../storage';
import {
  alwaysApplied,
  MATCH,
  MATCH_ALWAYS,
  matchesAny,
  operatorsOf,
  readParameter,
  singleOf,
  takesMatch,
  type Filter,
  type Operator,
} from './operators';

type Filtered = Pick<Entity, 'fields' | 'nested'>;

const MAX_TEXT = 255;

/** Each value of the other operators is a condition of its own. */
const MAX_VALUES: Record<Operator, number> = {
  in: 1000,
  'not in': 1000,
  between: 20,
  contains: 20,
  '>=': 1,
  '<=': 1,
  empty: 1,
};

export class BadParameter extends Error {
  constructor(readonly issue: Issue) {
    super(issue.msg);
  }
}

const refuse = (msg: string, param: string, args?: Issue['args']): Error => new BadParameter({ msg, param, args });

/** A parameter's value may have come as JSON, and `String` throws on an object that has a `toString` key. */
export const asText = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));

export function plainText(param: string, text: string): string {
  if (text.length > MAX_TEXT * 2) throw refuse('TOO_LONG', param, { max: MAX_TEXT });
  if (/[\0\p{Cs}]/u.test(text)) throw refuse('CONTROL_CHARACTERS', param);
  return text;
}

/** A bound need not be a value that the field would store, so only its kind is checked. */
function withoutLimits(field: Field): Field {
  const { name, kind, label, options, hash } = singleOf(field);
  return { name, kind, label, options, hash };
}

function valueOf(param: string, field: Field, text: string, isUpperBound = false): unknown {
  if (field.kind === 'dateTime' && isDate(text)) return `${text}T${isUpperBound ? '23:59:59.999' : '00:00:00.000'}Z`;
  const checked = checkField(field, valueFromText(field, text));
  if ('value' in checked) return checked.value ?? text;
  if (kinds[field.kind].textual) return text;
  throw new BadParameter({ ...checked.issue, param });
}

function operandOf(param: string, field: Field, operator: Operator, text: string): unknown {
  // A phone number is stored without the signs that people write between its digits.
  if (operator === 'contains') return field.kind === 'phone' ? text.replace(/(?!^)[\s().-]|^\((?=.)/g, '') : text;
  if (operator === 'empty') return valueOf(param, { name: field.name, label: field.label, kind: 'boolean' }, text);
  if (operator !== 'between') return valueOf(param, withoutLimits(field), text, operator === '<=');
  const ends = text.split(',').map((end) => end.trim());
  if (ends.length !== 2 || !ends.some(Boolean)) throw refuse('NOT_A_RANGE', param);
  return ends.map((end, index) => (end ? valueOf(param, withoutLimits(field), end, index === 1) : null));
}

/** Nothing for a parameter without a value. */
function readFilter(entity: Filtered, param: string, given: unknown): Filter | undefined {
  const link = nestedAt(entity, param)?.through;
  const asked = readParameter(entity, link ? 'id' : param);
  if (!asked || !operatorsOf(asked.field, (name) => kinds[name]).includes(asked.operator))
    throw refuse('UNKNOWN_FILTER', param);
  const { field, operator } = asked;
  const texts = [given]
    .flat()
    .filter((value) => value != null)
    .map(asText)
    .filter((text) => text.trim() !== '');
  const max = MAX_VALUES[operator];
  if (texts.length > max) throw max === 1 ? refuse('GIVEN_TWICE', param) : refuse('TOO_MANY_ITEMS', param, { max });
  if (texts.length === 0) return undefined;
  const values = texts.map((text) => operandOf(param, field, operator, plainText(param, text)));
  return { field, operator, values, ...(link && { through: joinTable(link.entity, link.field) }) };
}

/** `parameters` hold only filters, and how they are joined. Throws `BadParameter`. */
export function readFilters(entity: Filtered, parameters: Record<string, unknown>): Filter[] {
  const joining = takesMatch(entity) ? [MATCH, MATCH_ALWAYS] : [MATCH_ALWAYS];
  if (takesMatch(entity) && ![undefined, null, '', 'all', 'any'].includes(parameters[MATCH] as string))
    throw refuse('NOT_AN_OPTION', MATCH, { options: 'all, any' });
  if ([parameters[MATCH_ALWAYS] ?? []].flat().some((name) => typeof name !== 'string'))
    throw refuse('NOT_TEXT', MATCH_ALWAYS);
  const always = alwaysApplied(parameters);
  const stray = always.find((param) => !Object.hasOwn(parameters, param));
  if (stray) throw refuse('UNKNOWN_FILTER', MATCH_ALWAYS);

  const isAny = matchesAny(entity, parameters);
  return Object.entries(parameters).flatMap(([param, given]) => {
    const filter = joining.includes(param) ? undefined : readFilter(entity, param, given);
    if (!filter) return [];
    return isAny && !always.includes(param) ? { ...filter, isAlternative: true } : filter;
  });
}
