import { sql, type SqlBool } from 'kysely';
import type { Entity } from '../../contract/catalog';
import { fold } from '../../contract/folding';
import type { Condition } from '../access/scope';
import type { Reader } from '../core/work';
import { containsText } from '../store/text-index';
import { textSample } from '../store/text-sample';
import { everyRow } from './read';

/** Fewer characters would begin many hashes by chance. */
const START_OF_A_HASH = /^[\da-f]{6,}$/;

/** Rows that hold the typed text, or that have a hash that begins with it. */
export async function searchCondition(
  { app: { store }, db }: Reader,
  entity: Entity,
  typed: string,
): Promise<Condition> {
  const sample = entity.large && db === store.db ? await textSample(store, entity.name) : undefined;
  const inText = containsText(store.dialect, entity, typed, sample);
  const [start, hashes] = [fold(typed), entity.fields.filter(({ hash, searchable }) => hash && searchable)];
  if (hashes.length === 0 || !START_OF_A_HASH.test(start)) return inText;
  // Joined by OR, the conditions would not each use their index.
  const ids = hashes.reduce(
    (found, { name }) =>
      found.unionAll(everyRow(db, entity).select('id').where(name, '>=', start).where(name, '<', `${start}g`)),
    everyRow(db, entity).select('id').where(inText),
  );
  return sql<SqlBool>`${sql.id(entity.name, 'id')} in ${ids}`;
}
