/** Each list that the console offers, as a call and as the plain SQL that gives the same page and count. */
import { entityNamed } from './catalog';
import { findField, isReadable, type Entity, type Field } from '../../../src/engine/contract/catalog';
import { fold, sortKey } from '../../../src/engine/contract/folding';
import { comparedColumn } from '../../../src/engine/contract/storage';
import { columnFields } from '../../../src/engine/server/resource/rows';
import type { Installation } from './installations';

export interface ListCase {
  name: string;
  query: Record<string, string | number>;
  statements: string[];
}

type Shown = Record<string, unknown>;

const literal = (value: unknown): string =>
  typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);

export function plainSql(
  entity: Entity,
  parts: { where?: string; order?: string; offset?: number; join?: string },
): string[] {
  const { where = 'true', order = 't.id desc', offset = 0, join = '' } = parts;
  const columns = columnFields(entity)
    .filter(isReadable)
    .map(({ name }) => `t."${name}"`);
  const from = `from "${entity.name}" t`;
  return [
    `select ${columns.join(', ')} ${from} ${join} where ${where} order by ${order} limit 25 offset ${offset}`,
    `select count(*) as count ${from} where ${where}`,
  ];
}

export function sortCases(entity: Entity): ListCase[] {
  const fields = entity.columns.map((name) => findField(entity, name) as Field).filter(({ sortable }) => sortable);
  return fields.map((field) => {
    const target = field.reference && entityNamed(field.reference.entity);
    const value = target
      ? `r."${comparedColumn(findField(target, target.title[0] ?? 'id') as Field)}"`
      : `t."${comparedColumn(field)}"`;
    const join = target && `left join "${target.name}" r on r.id = t."${field.name}"`;
    return {
      name: `sort by ${field.name}`,
      query: { sort: field.name },
      statements: plainSql(entity, { join, order: `${value} nulls first, t.id` }),
    };
  });
}

/** Filters by the values of a row from the middle of the table: ranges start at them. */
export function filterCases(entity: Entity, row: Shown): ListCase[] {
  const fields = entity.filters.map((name) => findField(entity, name) as Field).filter(({ name }) => row[name] != null);
  return fields.map((field) => {
    const [value, column, isRange] = [
      row[field.name] as string,
      comparedColumn(field),
      ['dateTime', 'number'].includes(field.kind),
    ];
    const where = `t."${column}" ${isRange ? '>=' : '='} ${literal(column === field.name ? value : sortKey(value))}`;
    return {
      name: `filter by ${field.name}`,
      query: { [field.name + (isRange ? '_gte' : '')]: value },
      statements: plainSql(entity, { where }),
    };
  });
}

export function middleCase(entity: Entity, count: number): ListCase {
  const page = Math.ceil(count / 50);
  return { name: 'middle page', query: { page }, statements: plainSql(entity, { offset: (page - 1) * 25 }) };
}

function textHolds(entity: Entity, dialect: Installation['dialect'], alias: string, text: string): string {
  const trigrams = [...text].slice(2).map((_, start) => `"${text.slice(start, start + 3)}"`);
  const index = `"${entity.name}__text"`;
  const indexed =
    dialect === 'sqlite'
      ? `${alias}.id in (select rowid from ${index} where ${index} match '${trigrams.join(' AND ')}') and `
      : '';
  return `${indexed}${alias}."__search" like '%${text}%'`;
}

/** `reference` is a field whose records have the word in their names too. A search finds the rows that refer to them. */
export function searchCase(entity: Entity, dialect: Installation['dialect'], q: string, reference?: string): ListCase {
  const text = fold(q);
  const target = findField(entity, reference ?? '')?.reference?.entity;
  let where = textHolds(entity, dialect, 't', text);
  if (target) {
    const name = entityNamed(target).title.map((field) => `r."${field}"`);
    const named = `select r.id from "${target}" r where ${textHolds(entityNamed(target), dialect, 'r', text)}
      and lower(${name.join(" || ' ' || ")}) like '%${text}%'`;
    const ids = `select t.id from "${entity.name}" t where`;
    where = `t.id in (${ids} ${where} union all ${ids} t."${reference}" in (${named}))`;
  }
  return { name: 'search that finds a tenth', query: { q }, statements: plainSql(entity, { where }) };
}
