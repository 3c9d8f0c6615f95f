/** What a caller sees of the trash, and may remove from it. */
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { findField, type Entity, type Field } from '../../contract/catalog';
import type { Schemas, Tables } from '../../contract/generated';
import { allows } from '../../contract/permissions';
import { demand } from '../access/actor';
import { invalid, notFound } from '../core/failure';
import type { Reader, Work } from '../core/work';
import type { Columns, Stored } from '../store/database';
import { notHidden } from '../tasks/hidden';
import { guardTrash } from './guards';
import { purgeOrphans } from './orphans';
import { PlainList } from './plain-list';
import { existingIds, inScope, reachable } from './read';
import { namesOfRows } from './row-names';
import { idsIn } from './rows';
import { forgetFiles } from './stored-files';
import { TRASH_DAYS, valuesOf } from './trash';

type Entries = SelectQueryBuilder<Tables, 'trash', object>;

const KEPT_MS = TRASH_DAYS * 24 * 3600 * 1000;

const isNarrowed = (reader: Reader, entity: Entity): boolean =>
  Boolean(inScope(reader, entity).toOperationNode().where);

/** A deleted row is in nobody's scope, so those who reach only some of an entity's rows see what they deleted. */
function visible(reader: Reader, entity: Entity): Entries {
  demand(reader.actor, `${entity.module}.delete`);
  demand(reader.actor, `${entity.module}.read`);
  const entries = reader.db
    .selectFrom('trash')
    .where('entity', '=', entity.name)
    // A row that is deleted in steps has its entry before it has gone.
    .$if(Boolean(notHidden(reader, entity)), (all) =>
      all.where(sql<SqlBool>`not exists (select 1 from ${sql.id(entity.name)} where "id" = "trash"."recordId")`),
    )
    .where('deletedAt', '>=', new Date(Date.now() - KEPT_MS).toISOString());
  // Rows of an entity without a trash are there only to come back with their parent.
  if (!entity.trash) return entries.where(sql<SqlBool>`false`);
  return isNarrowed(reader, entity) ? entries.where('deletedBy', '=', reader.actor.userId) : entries;
}

const TRASH = new PlainList({ id: 'integer', title: 'text', deletedAt: 'dateTime', deletedBy: 'text' }, 'DESC');

/** The references to the parents under which the entity has lists. */
const parentFields = (entity: Entity): Field[] =>
  entity.nested.flatMap(({ field, through }) => (through ? [] : (findField(entity, field) ?? [])));

/** The entries of one parent. A deleted row is JSON text, which the two databases query differently. */
async function under(entries: Entries, entity: Entity, field: Field, given: unknown): Promise<Entries> {
  if (!/^\d{1,15}$/.test(String(given))) throw invalid({ msg: 'ID_NOT_A_NUMBER', param: field.name });
  const all = await entries.select(['id', 'content']).execute();
  const own = all.filter((entry) => idsIn(valuesOf(entity, entry)[field.name]).includes(Number(given)));
  // As literals, since there may be more than a statement has parameters. No entry has the id 0.
  return entries.where(sql<SqlBool>`"trash"."id" in (${sql.raw([0, ...own.map(({ id }) => id)].join())})`);
}

/** For each entry, the name of its parent, unless it is a draft to the reader or out of their reach. */
async function ownersOf(
  reader: Reader,
  entity: Entity,
  entries: { content: string }[],
): Promise<(string | undefined)[]> {
  const field = parentFields(entity).find(({ required }) => required);
  const parent = field?.reference && reader.app.entity(field.reference.entity);
  if (!field || !parent || !allows(reader.actor, `${parent.module}.read`)) return [];
  const ids = entries.map((entry) => valuesOf(entity, entry)[field.name] as number);
  const named = isNarrowed(reader, parent) ? [...(await existingIds(reachable(reader, parent), ids))] : ids;
  const names = await namesOfRows(reader.db, parent, named);
  return ids.map((id) => names.get(id));
}

export async function listTrash(reader: Reader, entity: Entity, given: Columns): Promise<Schemas['TrashList']> {
  const parameters = { ...given };
  let entries = visible(reader, entity);
  // A delete also takes along rows that its author never saw, such as drafts.
  if (isNarrowed(reader, entity)) entries = entries.where('cascaded', '=', false);
  for (const field of parentFields(entity).filter(({ name }) => name in given)) {
    entries = await under(entries, entity, field, given[field.name]);
    delete parameters[field.name];
  }
  const { name: accounts, title } = reader.app.entity(reader.app.catalog.access.accounts);
  const fullName = sql.join(
    title.map((part) => sql.id(accounts, part)),
    sql` || ' ' || `,
  );
  const deleter = sql<
    string | null
  >`(select ${fullName} from ${sql.id(accounts)} where ${sql.id(accounts, 'id')} = "trash"."deletedBy")`;
  const listed = entries.select(['recordId as id', 'trash.title', 'deletedAt', 'content', deleter.as('deletedBy')]);
  const { rows, count } = await TRASH.read(parameters, listed, 'trash.id');
  const owners = await ownersOf(reader, entity, rows);
  const shown = rows.map(({ id, title, deletedAt, deletedBy }, index) => {
    const keptUntil = new Date(Date.parse(deletedAt) + KEPT_MS).toISOString();
    return { id, title, owner: owners[index], deletedAt, deletedBy, keptUntil };
  });
  return { rows: shown, count };
}

export async function findInTrash(reader: Reader, entity: Entity, id: number): Promise<Stored<'trash'>> {
  const entry = await visible(reader, entity).selectAll().where('recordId', '=', id).executeTakeFirst();
  if (!entry) throw notFound('NOT_IN_TRASH');
  return entry;
}

export async function deleteForGood(work: Work, entity: Entity, id: number): Promise<void> {
  await guardTrash(work);
  const entry = await findInTrash(work, entity, id);
  await work.db.deleteFrom('trash').where('id', '=', entry.id).execute();
  await forgetFiles(work, JSON.parse(entry.fileKeys ?? '[]') as string[]);
  await purgeOrphans(work, entity);
  const description = `Deleted ${entity.singular.en} ${entry.title} for good`;
  work.record({ action: 'purge', category: entity.category, description, objectType: entity.name, objectId: id });
}
