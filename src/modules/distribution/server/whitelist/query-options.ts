import { asText, invalid, type Columns } from 'haven-console/server';

/** `<search>-<column>:=$:<page>`, or the same with the text in the place of the dollar sign. */
const SEARCHES = [
  /^search-(?<column>\w+):=\$?(?<text>[^:$]*):(?<page>\d*)$/,
  /^(?<text>.*)-(?<column>\w+):=\$:(?<page>\d*)$/,
];

/** `<sort>:<page>:<limit>`, where the sort is a column, an order, or both. */
const SORTED = /^(?<minus>-)?(?<sort>\w*?)(?:(?:^|[-, :])(?<order>asc|desc))?:(?<page>\d*):(?<size>\d*)$/i;

const isAddress = (column: string): boolean => /^ip_?(address)?$/i.test(column);

/** Turns this list's `queryOptions` into the parameters that every list takes. */
export function withQueryOptions({ queryOptions, ...parameters }: Columns): Columns {
  if (!queryOptions) return parameters;
  const given = asText(queryOptions).slice(0, 600);
  const search = SEARCHES.map((form) => form.exec(given)?.groups).find(Boolean);
  if (search) {
    const { column = '', text, page } = search;
    return { ...parameters, [isAddress(column) ? 'q' : column]: text, page };
  }
  const sorted = SORTED.exec(given)?.groups;
  if (!sorted) throw invalid({ msg: 'INVALID_QUERY_OPTIONS', param: 'queryOptions' });
  const { minus, sort = '', order, page, size } = sorted;
  return { ...parameters, sort: isAddress(sort) ? 'ipaddress' : sort, order: minus ? 'DESC' : order, page, size };
}
