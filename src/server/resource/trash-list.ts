/** What a caller sees of the trash, and may remove from it. */
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Entity } from '../../contract/catalog';
import type { components } from '../../generated/api';
import type { Tables } from '../../generated/tables';
import { demand } from '../access/actor';
import { notFound } from '../core/failure';
import type { Reader, Work } from '../core/work';
import type { Columns, Stored } from '../store/database';
import { purgeOrphans } from './orphans';
import { PlainList } from './plain-list';
import { readable } from './read';
import { forgetFiles } from './stored-files';
import { TRASH_DAYS } from './trash';

const KEPT_MS = TRASH_DAYS * 24 * 3600 * 1000;

/** A deleted row is in nobody's scope, so those who reach only some of an entity's rows see what they deleted. */
function visible(reader: Reader, entity: Entity): SelectQueryBuilder<Tables, 'trash', object> {
  demand(reader.actor, `${entity.module}.delete`);
  const isNarrowed = Boolean(readable(reader, entity).toOperationNode().where);
  const entries = reader.db
    .selectFrom('trash')
    .where('entity', '=', entity.name)
    .where('deletedAt', '>=', new Date(Date.now() - KEPT_MS).toISOString());
  return isNarrowed ? entries.where('deletedBy', '=', reader.actor.userId) : entries;
}

const TRASH = new PlainList({ id: 'integer', title: 'text', deletedAt: 'dateTime', deletedBy: 'text' }, 'DESC');

export async function listTrash(
  reader: Reader,
  entity: Entity,
  parameters: Columns,
): Promise<components['schemas']['TrashList']> {
  const entries = visible(reader, entity)
    .leftJoin('user', 'user.id', 'trash.deletedBy')
    .select(['recordId as id', 'trash.title', 'deletedAt'])
    .select(sql<string | null>`"firstName" || ' ' || "lastName"`.as('deletedBy'));
  const { rows, count } = await TRASH.read(parameters, entries, 'trash.id');
  const keptUntil = (deletedAt: string): string => new Date(Date.parse(deletedAt) + KEPT_MS).toISOString();
  return { rows: rows.map((row) => ({ ...row, keptUntil: keptUntil(row.deletedAt) })), count };
}

export async function findInTrash(reader: Reader, entity: Entity, id: number): Promise<Stored<'trash'>> {
  const entry = await visible(reader, entity).selectAll().where('recordId', '=', id).executeTakeFirst();
  if (!entry) throw notFound('NOT_IN_TRASH');
  return entry;
}

export async function deleteForGood(work: Work, entity: Entity, id: number): Promise<void> {
  const entry = await findInTrash(work, entity, id);
  await work.db.deleteFrom('trash').where('id', '=', entry.id).execute();
  await forgetFiles(work, JSON.parse(entry.fileKeys ?? '[]') as string[]);
  await purgeOrphans(work, entity);
  const description = `Deleted ${entity.singular.en} ${entry.title} for good`;
  work.record({ action: 'purge', category: entity.category, description, objectType: entity.name, objectId: id });
}
