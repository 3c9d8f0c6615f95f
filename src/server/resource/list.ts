import { sql, type Expression, type SqlBool } from 'kysely';
import { findField, type Entity, type Field, type Sort } from '../../contract/catalog';
import { sortKey } from '../../contract/folding';
import { comparedColumn, joinTable } from '../../contract/storage';
import { scopeCondition } from '../access/scope';
import { entityNamed } from '../../contract/entities';
import type { Reader } from '../core/work';
import { containsText, inOrder } from '../store/expressions';
import type { Filter, ListQuery } from './list-query';
import { countRows, fetchRows, readable, type RowQuery } from './read';
import type { Row } from './rows';

function filterCondition(entity: Entity, { field, operator, values }: Filter): Expression<SqlBool> {
  const column = comparedColumn(field);
  const compared = sql.join(column === field.name ? values : values.map((value) => sortKey(String(value))));
  if (field.kind !== 'references')
    return sql<SqlBool>`${sql.id(entity.name, column)} ${sql.raw(operator)} (${compared})`;
  const links = sql.id(joinTable(entity.name, field.name));
  return sql<SqlBool>`${sql.id(entity.name, 'id')} in (select "ownerId" from ${links} where "targetId" in (${compared}))`;
}

/** The readable rows that pass the query's filters and search. */
export function matching(
  reader: Reader,
  entity: Entity,
  { filters, search }: Pick<ListQuery, 'filters' | 'search'>,
): RowQuery {
  const filtered = filters.reduce(
    (query, filter) => query.where(filterCondition(entity, filter)),
    readable(reader, entity),
  );
  return search ? filtered.where(containsText(entity.name, search)) : filtered;
}

/** A reference sorts by the title that people see, and a title out of reach counts as empty. */
function sortValue(reader: Reader, entity: Entity, field: Field): Expression<unknown> {
  const target = field.reference && entityNamed(field.reference.entity);
  const title = target && findField(target, target.title[0] ?? 'id');
  if (!target || !title) return sql.id(entity.name, comparedColumn(field));
  const reached = scopeCondition(reader.actor, target) ?? sql`true`;
  const titles = sql`select "id", ${sql.id(comparedColumn(title))} as "title" from ${sql.id(target.name)} where ${reached}`;
  return sql`(select "title" from (${titles}) as "target" where "target"."id" = ${sql.id(entity.name, field.name)})`;
}

export function sorted(reader: Reader, entity: Entity, query: RowQuery, sort: Sort): RowQuery {
  const field = findField(entity, sort.field) as Field;
  const byField = field.name === 'id' ? query : query.orderBy(inOrder(sortValue(reader, entity, field), sort.order));
  return byField.orderBy('id', sort.order === 'ASC' ? 'asc' : 'desc');
}

export async function listRows(
  reader: Reader,
  entity: Entity,
  query: ListQuery,
): Promise<{ rows: Row[]; count: number }> {
  const matches = matching(reader, entity, query);
  const page = sorted(reader, entity, matches, query.sort).limit(query.size).offset(query.offset);
  const [rows, count] = await Promise.all([fetchRows(reader.db, entity, page), countRows(matches)]);
  return { rows, count };
}
