/** A filter's values in the form in which the database holds the field. */
import type { Field } from '../catalog';
import { currencyKeys, keyOf } from '../keys';
import type { Money } from '../money';
import { comparedColumn } from '../storage';
import type { Filter } from './operators';

export function comparedValue(field: Field, value: unknown): unknown {
  if (comparedColumn(field) === field.name) return value;
  return keyOf(field.kind, typeof value === 'object' ? JSON.stringify(value) : String(value));
}

export interface Bound {
  sign: '>=' | '<=';
  value: unknown;
}

/** A bound on money holds for its own currency alone. */
function boundsFor(field: Field, sign: Bound['sign'], given: unknown): Bound[] {
  if (given === null) return [];
  const bound = { sign, value: comparedValue(field, given) };
  if (field.kind !== 'money') return [bound];
  const [least, greatest] = currencyKeys((given as Money).currency);
  return [bound, sign === '>=' ? { sign: '<=', value: greatest } : { sign: '>=', value: least }];
}

/** For `>=`, `<=` and `between`: a value passes if it is within all bounds of one of these ranges. */
export function rangesOf({ field, operator, values }: Filter): Bound[][] {
  if (operator === '>=' || operator === '<=') return [boundsFor(field, operator, values[0])];
  return (values as unknown[][]).map(([from, to]) => [...boundsFor(field, '>=', from), ...boundsFor(field, '<=', to)]);
}
