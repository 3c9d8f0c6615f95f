import type { Entity } from '../../contract/catalog';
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
