/** What a caller sees of the trash, and may remove from it. */
import type { SelectQueryBuilder } from 'kysely';
import type { Entity } from '../../contract/catalog';
import type { components } from '../../generated/api';
import type { Tables } from '../../generated/tables';
import { demand } from '../access/actor';
import { notFound } from '../core/failure';
import type { Reader, Work } from '../core/work';
import type { Stored } from '../store/database';
import { purgeOrphans } from './orphans';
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

export async function listTrash(
  reader: Reader,
  entity: Entity,
  { page = 1, size = 25 }: { page?: number; size?: number },
): Promise<components['schemas']['TrashList']> {
  const entries = visible(reader, entity);
  const { count } = await entries.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  const found = await entries
    .leftJoin('user', 'user.id', 'trash.deletedBy')
    .select(['recordId', 'trash.title', 'deletedAt', 'user.firstName', 'user.lastName'])
    .orderBy('trash.id', 'desc')
    .limit(size)
    .offset((page - 1) * size)
    .execute();
  const rows = found.map(({ recordId, title, deletedAt, firstName, lastName }) => ({
    id: recordId,
    title,
    deletedAt,
    deletedBy: firstName && `${firstName} ${lastName}`,
    keptUntil: new Date(Date.parse(deletedAt) + KEPT_MS).toISOString(),
  }));
  return { rows, count };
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
