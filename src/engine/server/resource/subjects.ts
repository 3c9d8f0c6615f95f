import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Entity } from '../../contract/catalog';
import type { Tables } from '../../contract/generated';
import { isWatched, subjectPathOf } from '../../contract/subjects';
import type { Reader } from '../core/work';
import { chunks, type Columns } from '../store/database';
import { everyRow, type RowQuery } from './read';

type Source = Pick<Reader, 'app' | 'db'>;

async function follow(source: Source, entity: Entity, rows: Columns[], passed: Entity[]): Promise<(number | null)[]> {
  const { field = '', parent } = subjectPathOf(source.app.catalog, entity, passed) ?? {};
  const ids = rows.map((row) => (row[field] ?? null) as number | null);
  if (!parent) return ids;
  const onward = subjectPathOf(source.app.catalog, parent, [...passed, entity])?.field ?? 'id';
  const subjects = new Map<unknown, number | null>();
  for (const chunk of chunks([...new Set(ids)].filter((id) => id !== null))) {
    const parents = await everyRow(source.db, parent).select(['id', onward]).where('id', 'in', chunk).execute();
    const found = await follow(source, parent, parents, [...passed, entity]);
    parents.forEach(({ id }, index) => subjects.set(id, found[index] ?? null));
  }
  return ids.map((id) => subjects.get(id) ?? null);
}

/** For each row, the person whom its events name. Null where the entity is not watched, or the row is nobody's. */
export const subjectsOf = async (source: Source, entity: Entity, rows: Columns[]): Promise<(number | null)[]> =>
  isWatched(source.app.catalog, entity) ? follow(source, entity, rows, []) : rows.map(() => null);

/** All rows that are about this person, whoever may read them. Nothing if the entity's rows are about nobody. */
export function rowsAbout(
  source: Source,
  entity: Entity,
  personId: number,
  passed: Entity[] = [],
): RowQuery | undefined {
  const path = subjectPathOf(source.app.catalog, entity, passed);
  if (!path) return undefined;
  const parents = path.parent && rowsAbout(source, path.parent, personId, [...passed, entity]);
  const rows = everyRow(source.db, entity);
  return parents ? rows.where(path.field, 'in', parents.select('id')) : rows.where(path.field, '=', personId);
}

/** A deleted row is JSON text. Its ids are compared as text, since another entity's field of that name may hold any. */
const keptValue = ({ app }: Source, field: string): Expression<string> =>
  app.store.dialect === 'sqlite'
    ? sql`cast("content" ->> ${sql.lit(field)} as text)`
    : sql`(cast("content" as json) ->> ${sql.lit(field)})`;

/** The entries in the trash whose rows are about these people. One that is deleted in steps may still be stored too. */
export function trashAbout(
  source: Source,
  entity: Entity,
  people: number[],
  passed: Entity[] = [],
): SelectQueryBuilder<Tables, 'trash', object> {
  const entries = source.db.selectFrom('trash').where('entity', '=', entity.name);
  const path = subjectPathOf(source.app.catalog, entity, passed);
  if (!path) return entries.where(sql<SqlBool>`false`);
  const wanted = path.parent
    ? sql`select cast("id" as text) from ${idsAbout(source, path.parent, people, [...passed, entity])} as "parents"`
    : sql.join(people.map(String));
  return entries.where(sql<SqlBool>`${keptValue(source, path.field)} in (${wanted})`);
}

/** The ids of the rows that are about these people, stored or in the trash. */
export function idsAbout(source: Source, entity: Entity, people: number[], passed: Entity[] = []): Expression<number> {
  const path = subjectPathOf(source.app.catalog, entity, passed);
  const wanted = path?.parent ? idsAbout(source, path.parent, people, [...passed, entity]) : people;
  const stored = everyRow(source.db, entity)
    .select('id')
    .where((where) => (path ? where(path.field, 'in', wanted) : sql<SqlBool>`false`));
  const trashed = trashAbout(source, entity, people, passed).select('recordId');
  return sql`(select "id" from ${stored} as "stored" union all select "recordId" from ${trashed} as "trashed")`;
}
