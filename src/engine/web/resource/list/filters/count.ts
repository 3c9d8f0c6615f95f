import { MATCH } from '../../../../contract/filters/operators';

export type FilterValues = Record<string, unknown>;

export const isMatchSetting = (param: string, values: FilterValues): boolean =>
  param === MATCH && ['all', 'any'].includes(values[param] as string);

/** The search is no filter, and the two ends of a range are one. */
export function countFilters(values: FilterValues): number {
  const params = Object.keys(values).filter((param) => param !== 'q' && !isMatchSetting(param, values));
  return new Set(params.map((param) => param.replace(/_lte$/, '_gte'))).size;
}
