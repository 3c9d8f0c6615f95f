/** A list's filters as SQL. `contract/filters/in-memory.ts` does the same without a database. */
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Entity, Field } from '../../contract/catalog';
import { comparedValue, rangesOf, type Bound } from '../../contract/filters/compared';
import { passesFilters } from '../../contract/filters/in-memory';
import { singleOf, type Filter } from '../../contract/filters/operators';
import { kinds } from '../../contract/kinds';
import { allows } from '../../contract/permissions';
import { comparedColumn, joinTable, splitTableName } from '../../contract/storage';
import type { Condition } from '../access/scope';
import { invalid } from '../core/failure';
import type { Reader } from '../core/work';
import { holdsAnyItem } from '../store/json-lists';
import { allOf, anyOf } from '../store/text-index';
import { computedValue } from './computed';
import { reachable } from './read';
import { fromStored, type Row } from './rows';
import { rulesOf } from './rules';
import { hasId, idsPassing } from './sealed-scan';
import { containsCondition } from './search';

/** What the field is compared by: its column, its key, or what the rules work out for a virtual field. */
function columnOf(reader: Reader, entity: Entity, field: Field): Expression<unknown> {
  if (!field.virtual) return sql.id(entity.name, comparedColumn(field));
  const computed = computedValue(entity, field);
  if (computed) return sql`(${computed})`;
  const value = rulesOf(reader.app, entity).find(({ sqlOf }) => sqlOf?.[field.name])?.sqlOf?.[field.name];
  if (!value) throw new Error(`${entity.name}.${field.name} has x-filter, but no rule gives its sqlOf.`);
  return sql`(${value(reader)})`;
}

function hasLinks(entity: Entity, field: Field, targetIds?: unknown[]): Condition {
  const among = targetIds ? sql`where "targetId" in (${sql.join(targetIds)})` : sql``;
  const owners = sql`select "ownerId" from ${sql.id(joinTable(entity.name, field.name))} ${among}`;
  return sql<SqlBool>`${sql.id(entity.name, 'id')} in (${owners})`;
}

/** What a record out of reach lists is as hidden as that record. */
function isListedBy(reader: Reader, entity: Entity, links: string, ownerIds: unknown[]): Condition {
  const owner = reader.app.entity(splitTableName(links)[0]);
  const owners = reachable(reader, owner).select('id').where('id', 'in', ownerIds);
  return sql<SqlBool>`${sql.id(entity.name, 'id')} in (select "targetId" from ${sql.id(links)} where "ownerId" in ${owners})`;
}

function isAmong(reader: Reader, entity: Entity, { field, values, through }: Filter): Condition {
  if (through) return isListedBy(reader, entity, through, values);
  if (field.kind === 'references') return hasLinks(entity, field, values);
  const own = rulesOf(reader.app, entity).find(({ foundBy }) => foundBy?.[field.name])?.foundBy?.[field.name];
  if (own) return own(reader, values);
  const column = columnOf(reader, entity, field);
  if (singleOf(field) !== field) return holdsAnyItem(reader.app.store.dialect, column, values);
  return sql<SqlBool>`${column} in (${sql.join(values.map((value) => comparedValue(field, value)))})`;
}

function isInRange(column: Expression<unknown>, filter: Filter): Condition {
  const isWithin = ({ sign, value }: Bound): Condition => sql<SqlBool>`${column} ${sql.raw(sign)} ${value}`;
  return anyOf(rangesOf(filter).map((bounds) => allOf(bounds.map(isWithin))));
}

function isFilled(reader: Reader, entity: Entity, field: Field): Condition {
  if (field.kind === 'references') return hasLinks(entity, field);
  const column = columnOf(reader, entity, field);
  // The server's own writes pass no check, and so may have stored an empty text or list.
  const blank = singleOf(field) !== field ? '[]' : kinds[field.kind].textual ? '' : undefined;
  return blank === undefined
    ? sql<SqlBool>`${column} is not null`
    : sql<SqlBool>`(${column} is not null and ${column} <> ${blank})`;
}

async function passesWhenOpened(reader: Reader, entity: Entity, filter: Filter): Promise<Condition> {
  const { name } = filter.field;
  const passes = (row: Row): boolean => passesFilters({ [name]: fromStored(filter.field, row[name]) }, [filter]);
  const [ids = []] = await idsPassing(reader, entity, reachable(reader, entity), [name], [passes]);
  return hasId(reader, entity, ids);
}

async function conditionOf(reader: Reader, entity: Entity, filter: Filter): Promise<Condition> {
  const { field, operator, values } = filter;
  // Which rows pass would tell the value.
  if (field.readPermission && !allows(reader.actor, field.readPermission))
    throw invalid({ msg: 'UNKNOWN_FILTER', param: field.name });
  if (field.sealed && operator !== 'contains') return passesWhenOpened(reader, entity, filter);
  switch (operator) {
    case 'in':
      return isAmong(reader, entity, filter);
    case 'not in':
      // For an empty value SQL answers null, which passes here.
      return sql<SqlBool>`(${isAmong(reader, entity, filter)}) is not true`;
    case 'empty':
      return values[0] ? sql<SqlBool>`not (${isFilled(reader, entity, field)})` : isFilled(reader, entity, field);
    case 'contains':
      return anyOf(await Promise.all(values.map((typed) => containsCondition(reader, entity, field, String(typed)))));
    default:
      return isInRange(columnOf(reader, entity, field), filter);
  }
}

/** Every one of these must hold. The alternatives of `match=any` are one of them. */
export async function filterConditions(reader: Reader, entity: Entity, filters: Filter[]): Promise<Condition[]> {
  const required: Condition[] = [];
  const alternatives: Condition[] = [];
  for (const filter of filters)
    (filter.isAlternative ? alternatives : required).push(await conditionOf(reader, entity, filter));
  return alternatives.length > 0 ? [...required, anyOf(alternatives)] : required;
}
