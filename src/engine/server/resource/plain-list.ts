/** The parameters of every list, for rows that are no entity's. They are searched, filtered and sorted in memory. */
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Field, KindName, Sort } from '../../contract/catalog';
import { passesFilters } from '../../contract/filters/in-memory';
import { searchFor, sortKey } from '../../contract/folding';
import { kinds } from '../../contract/kinds';
import type { TableSeal } from '../sealing/table-seal';
import type { Columns } from '../store/database';
import { parseListQuery, type ListQuery } from './list-query';

interface Page<Row> {
  rows: Row[];
  count: number;
}

/** What a list without `sort` is sorted by. No parameter can name it, since an empty one counts as left out. */
const OWN_ORDER = '';

const valueOf = (row: object, name: string): unknown => (row as Columns)[name];

/** Empty values come first, and text goes by its sort key, as in an entity's list. */
function compare(a: unknown, b: unknown): number {
  if (a == null || b == null) return Number(a != null) - Number(b != null);
  const [left, right] = typeof a === 'string' ? [sortKey(a), sortKey(String(b))] : [Number(a), Number(b)];
  return Number(left > right) - Number(left < right);
}

export class PlainList {
  readonly #fields: Field[];

  /** `order` says which way the rows' own order runs. */
  constructor(
    fields: Record<string, KindName>,
    private readonly order: Sort['order'] = 'ASC',
  ) {
    this.#fields = Object.entries<KindName>({ [OWN_ORDER]: 'integer', ...fields }).map(([name, kind]) => ({
      name,
      // Here long text is sorted and compared as short text is.
      kind: kind === 'longText' ? 'text' : kind,
      label: { en: name, ru: name },
      sortable: true,
      searchable: kinds[kind].textual,
      virtual: name === OWN_ORDER,
    }));
  }

  /** A page of rows that are given in their own order. */
  page<Row extends object>(parameters: Columns, rows: Row[]): Page<Row> {
    const { offset, size, sort, search, filters } = this.#parse(parameters);
    const texts = this.#fields.filter(({ kind }) => kinds[kind].textual);
    const isSought = searchFor(search ?? '');
    const holds = (row: Row): boolean => isSought(...texts.map(({ name }) => String(valueOf(row, name) ?? '')));
    const found = rows.filter((row) => passesFilters(row, filters) && (!search || holds(row)));
    const by = (name: string, a: Row, b: Row): number => compare(valueOf(a, name), valueOf(b, name));
    if (sort.field !== OWN_ORDER) found.sort((a, b) => by(sort.field, a, b) || by('id', a, b));
    if (sort.order !== (sort.field === OWN_ORDER ? this.order : 'ASC')) found.reverse();
    return { rows: found.slice(offset, offset + size), count: found.length };
  }

  /** The same for rows that may be many, whose own order is that of `column`. Mere paging reads only the page. */
  async read<Tables, Name extends keyof Tables, Row extends object>(
    parameters: Columns,
    rows: SelectQueryBuilder<Tables, Name, Row>,
    column: string,
    /** For a table that has sealed columns. */
    seal?: TableSeal,
  ): Promise<Page<Row>> {
    const { offset, size, sort, search, filters } = this.#parse(parameters);
    const inOrder = (order: Sort['order']) => rows.orderBy(sql.ref(column), order === 'ASC' ? 'asc' : 'desc');
    const opened = (found: object[]): Row[] => found.map((row) => seal?.open(row) ?? row) as Row[];
    if (search || filters.length > 0 || sort.field !== OWN_ORDER)
      return this.page(parameters, opened(await inOrder(this.order).execute()));
    const counting = rows
      .clearSelect()
      .select(sql<number>`count(*)`.as('count'))
      .$castTo<{ count: number }>();
    return {
      rows: opened(await inOrder(sort.order).limit(size).offset(offset).execute()),
      count: (await counting.executeTakeFirstOrThrow()).count,
    };
  }

  #parse(parameters: Columns): ListQuery {
    const list = { dialect: 'rows' as const, key: 'rows', firstPage: 1 as const, parameters: [] };
    const sort = { field: OWN_ORDER, order: this.order };
    return parseListQuery({ fields: this.#fields, nested: [], list, sort }, parameters);
  }
}
