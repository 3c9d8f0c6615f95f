/** What keeps the engine's own rules true while writes run side by side. */
import type { Entity } from '../../contract/catalog';
import type { Work } from '../core/work';
import { chunks, untyped, type Columns } from '../store/database';
import { hasRivals } from '../store/guards';
import { turnOf } from '../store/turn';
import type { Draft } from './constraints';
import type { Row } from './rows';
import { uniqueKeysOf } from './unique-keys';

/** For whatever takes entries out of the trash, or judges one by the others. */
export const guardTrash = (work: Work): Promise<void> => work.guard('trash');

/** Before rows are deleted. From here on nothing new comes to refer to them. */
export async function guardDeletion(work: Work, entity: Entity, rows: Row[]): Promise<void> {
  if (!hasRivals(work.db) || rows.length === 0) return;
  // A person is also named where no reference leads, such as in events and queued messages.
  if (entity.name === work.app.catalog.access.accounts) return work.guardEverything();
  const ids = rows.map(({ id }) => id);
  // Deletes only add entries, so they wait for a restore and not for each other.
  await work.guard('trash', `${entity.name} ${ids[0]}`);
  for (const chunk of chunks(ids))
    await untyped(work.db).selectFrom(entity.name).select('id').where('id', 'in', chunk).forUpdate().execute();
}

/** Before unique values are checked. Each is guarded under `<entity>.<field>`, by its sort key if it has one. */
export async function guardUnique(work: Work, entity: Entity, rows: Row[], drafts: Draft[]): Promise<void> {
  if (!hasRivals(work.db)) return;
  for (const { field, fields, columns, of } of uniqueKeysOf(entity)) {
    const keys = rows.flatMap((row, index) => {
      const previous = drafts[index]?.previous;
      const isKept = previous && fields.every(({ name }) => previous[name] === row[name]);
      return isKept || of(row) === undefined ? [] : [columns.map((column) => row[column]).join('\n')];
    });
    if (keys.length > 0) await turnOf(work.db)?.guard(`${entity.name}.${field.name}`, keys);
  }
}

/** A row that was read past the engine is not held, so it may have changed since. The write then starts again. */
export async function updateAsRead({ db }: Work, entity: Entity, read: Row, columns: Columns): Promise<void> {
  const update = untyped(db).updateTable(entity.name).set(columns).where('id', '=', read.id);
  const turn = turnOf(db);
  if (!turn?.hasRivals) return void (await update.execute());
  const { numUpdatedRows } = await update.where('updatedAt', '=', read.updatedAt).executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw turn.collide();
}
