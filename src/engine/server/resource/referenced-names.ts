/** The part of a search that looks at the names of the records that a row refers to. */
import { sql, type SqlBool } from 'kysely';
import { isReadable, type Entity, type Field } from '../../contract/catalog';
import { allows } from '../../contract/permissions';
import { derivedOf, hasSealedSearch, joinTable, SEARCH_COLUMN } from '../../contract/storage';
import { inEveryLanguage } from '../../contract/translations';
import type { Condition } from '../access/scope';
import type { Reader } from '../core/work';
import { anyOf, candidatesFor, holdsWordInLine } from '../store/text-index';
import { textSample, type TextSample } from '../store/text-sample';
import { everyRow, reachable, type RowQuery } from './read';
import { hasId } from './sealed-scan';
import { holdersOf } from './sealed-search';

/** More records than this are not listed by id, but found again by a subquery. */
const FEW_RECORDS = 500;

export const sampleFor = async ({ app: { store }, db }: Reader, entity: Entity): Promise<TextSample | undefined> =>
  entity.large && db === store.db ? textSample(store, entity.name) : undefined;

/** The lines of an entity's search text that make up a record's name. */
export function nameLines(entity: Entity): number[] {
  const names = inEveryLanguage(entity, entity.title);
  return derivedOf(entity.fields).search.flatMap((name, line) => (names.includes(name) ? line : []));
}

/** The record's name holds the folded word. Its other fields do not count. */
export function nameHolds(entity: Entity, word: string): Condition {
  const lines = derivedOf(entity.fields).search.length;
  return anyOf(nameLines(entity).map((line) => holdsWordInLine(entity, word, line, lines)));
}

const targetOf = ({ app }: Reader, { reference }: Field): Entity => app.entity(reference?.entity ?? '');

/** The creator is left out: one person makes most rows, and their name would find them all. */
const searchedReferences = (reader: Reader, entity: Entity): Field[] =>
  entity.fields.filter(
    (field) =>
      field.reference &&
      !field.implied &&
      !field.virtual &&
      isReadable(field) &&
      (!field.readPermission || allows(reader.actor, field.readPermission)) &&
      allows(reader.actor, `${targetOf(reader, field).module}.read`) &&
      nameLines(targetOf(reader, field)).length > 0,
  );

/** The records within reach that some row refers to by `field`, and whose name holds one of the words. */
function namedTargets(reader: Reader, entity: Entity, field: Field, words: string[], sample?: TextSample): RowQuery {
  const target = targetOf(reader, field);
  const [table, column] =
    field.kind === 'references' ? [joinTable(entity.name, field.name), 'targetId'] : [entity.name, field.name];
  const isUsed = sql<SqlBool>`exists (select 1 from ${sql.id(table)} as "referrer"
    where ${sql.id('referrer', column)} = ${sql.id(target.name, 'id')})`;
  const groups = words.map((word) => [word]);
  const candidates = candidatesFor(reader.app.store.dialect, target, groups, sample);
  const used = reachable(reader, target).where(isUsed);
  return (candidates ? used.where(candidates) : used).where(anyOf(words.map((word) => nameHolds(target, word))));
}

function refersTo(entity: Entity, field: Field, targetIds: unknown): Condition {
  if (field.kind !== 'references') return sql<SqlBool>`${sql.id(entity.name, field.name)} in ${targetIds}`;
  const owners = sql`select "ownerId" from ${sql.id(joinTable(entity.name, field.name))} where "targetId" in ${targetIds}`;
  return sql<SqlBool>`${sql.id(entity.name, 'id')} in (${owners})`;
}

/** The same as `referencedNames` for one word, tested row by row. It suits rows that are few already. */
export const referencedNamesByRow = (reader: Reader, entity: Entity, word: string): Condition[] =>
  searchedReferences(reader, entity).map((field) => {
    const named = reachable(reader, targetOf(reader, field))
      .where(nameHolds(targetOf(reader, field), word))
      .select('id');
    const ids =
      field.kind === 'references'
        ? sql`select "targetId" from ${sql.id(joinTable(entity.name, field.name))} where "ownerId" = ${sql.id(entity.name, 'id')}`
        : sql.id(entity.name, field.name);
    // As EXISTS, PostgreSQL might find all such names first.
    return sql<SqlBool>`(select 1 from ${named} as "named" where "named"."id" in (${ids}) limit 1) is not null`;
  });

/**
 * For each word, the conditions under which a row has it in a referenced name. The names are looked up first: most
 * words are in none, and the list's own query can then rest on its text index alone.
 */
export async function referencedNames(reader: Reader, entity: Entity, words: string[]): Promise<Condition[][]> {
  const fields = searchedReferences(reader, entity);
  const sealed = fields.filter((field) => hasSealedSearch(targetOf(reader, field)));
  const open = fields.filter((field) => !sealed.includes(field));
  const conditions = await openNames(reader, entity, open, words);
  for (const field of sealed) {
    const target = targetOf(reader, field);
    const spellings = words.map((word) => [word]);
    const holders = await holdersOf(reader, target, reachable(reader, target), spellings, nameLines(target));
    for (const [index, ids] of holders.entries()) {
      const named = everyRow(reader.db, target)
        .select('id')
        .where(hasId(reader, target, ids));
      if (ids.length > 0) conditions[index]?.push(refersTo(entity, field, named));
    }
  }
  return conditions;
}

export const refersToSealedNames = (reader: Reader, entity: Entity): boolean =>
  searchedReferences(reader, entity).some((field) => hasSealedSearch(targetOf(reader, field)));

async function openNames(reader: Reader, entity: Entity, fields: Field[], words: string[]): Promise<Condition[][]> {
  if (fields.length === 0) return words.map(() => []);
  const samples = await Promise.all(fields.map((field) => sampleFor(reader, targetOf(reader, field))));
  const lookups = fields.map((field, place) => {
    const targets = namedTargets(reader, entity, field, words, samples[place]);
    const some = targets.select(['id', `${SEARCH_COLUMN} as text`]).limit(sql.lit(FEW_RECORDS + 1));
    return sql`select ${sql.lit(place)} as "place", "id", "text" from ${some} as "found"`;
  });
  const query = sql<{ place: number; id: number; text: string }>`${sql.join(lookups, sql` union all `)}`;
  const { db, app } = reader;
  const isQuick = db !== app.store.db || !fields.some((field) => targetOf(reader, field).large);
  const found = isQuick ? (await query.execute(db)).rows : await app.store.slowly(query.compile(db));

  const byField = fields.map((field, place) => {
    const lines = nameLines(targetOf(reader, field));
    const targets = found
      .filter((target) => target.place === place)
      .map(({ id, text }) => ({ id, name: text.split('\n').filter((_, line) => lines.includes(line)) }));
    return (word: string): Condition[] => {
      if (targets.length > FEW_RECORDS)
        return [refersTo(entity, field, namedTargets(reader, entity, field, [word], samples[place]).select('id'))];
      const ids = targets.filter(({ name }) => name.some((part) => part.includes(word))).map(({ id }) => sql.lit(id));
      return ids.length > 0 ? [refersTo(entity, field, sql`(${sql.join(ids)})`)] : [];
    };
  });
  return words.map((word) => byField.flatMap((conditionsFor) => conditionsFor(word)));
}
