/** What any update or delete owes to imports. None of them waits for one, or is refused for its sake. */
import { sql, type SqlBool } from 'kysely';
import type { Entity } from '../../../contract/catalog';
import { isImportable } from '../../../contract/sheet/columns';
import { joinTable } from '../../../contract/storage';
import type { Work } from '../../core/work';
import { chunks, untyped } from '../../store/database';
import { prepared } from '../../store/prepared';
import { storedFields, type Row } from '../rows';
import { forgetFormerValues, keepFormerValues } from './former-values';
import { blockOf, heldImport, recordBlocks, type StagedImport } from './owed-events';

const underWay = prepared((db) => db.selectFrom('stagedImport').selectAll());

const isOf = ({ firstId, lastId }: StagedImport, { id }: Row): boolean => id >= firstId && id <= lastId;

/** A row's own history begins with its creation, as it was created. */
async function recordCreations(work: Work, entity: Entity, rows: Row[], imports: StagedImport[]): Promise<void> {
  if (!imports.some((one) => one.entity === entity.name && rows.some((row) => isOf(one, row)))) return;
  const staged = await heldImport(work, entity.name);
  if (staged?.state !== 'shown') return;
  const blocks = new Set(rows.map(({ id }) => blockOf(staged, id)));
  await recordBlocks(work, entity, staged, (owed) => owed.filter((block) => blocks.has(block)));
}

/** Call it with the rows that do change, before they are written. */
export async function beforeChanging(work: Work, entity: Entity, pairs: { before: Row; after: Row }[]): Promise<void> {
  if (!isImportable(entity)) return;
  const untouched = pairs.map(({ before }) => before).filter((row) => row.createdAt === row.updatedAt);
  if (untouched.length > 0) await recordCreations(work, entity, untouched, await underWay(work.db));
  await keepFormerValues(work, entity, pairs);
}

/** The delete came first, as everybody sees it. So hidden rows that need the deleted ones go, and their import fails. */
async function overtake(work: Work, name: string, target: Entity, ids: number[]): Promise<void> {
  const { app, db } = work;
  const entity = app.catalog.entities[name];
  if (!entity) return;
  const fields = storedFields(entity).filter(
    ({ reference }) => reference?.entity === target.name && reference.onDelete !== 'keep',
  );
  const isAccount = target.name === app.catalog.access.accounts;
  const staged = (fields.length > 0 || isAccount) && (await heldImport(work, name));
  if (!staged) return;
  // An erasure takes the importer's name out of the events that are stored, so none may follow it.
  const isImporter = isAccount && ids.includes(staged.actorId ?? 0);
  if (staged.state === 'shown') return void (isImporter && (await recordBlocks(work, entity, staged, (owed) => owed)));

  const hidden = untyped(db)
    .deleteFrom(name)
    .where(sql<SqlBool>`"id" between ${staged.firstId} and ${staged.hiddenTo}`);
  let gone = 0;
  for (const field of fields)
    for (const some of chunks(ids)) {
      const links = untyped(db).selectFrom(joinTable(name, field.name)).select('ownerId').where('targetId', 'in', some);
      const needing =
        field.kind === 'reference' ? hidden.where(field.name, 'in', some) : hidden.where('id', 'in', links);
      gone += Number((await needing.executeTakeFirstOrThrow()).numDeletedRows);
    }
  if (gone === 0 && !isImporter) return;
  const values = { state: 'abandoned' as const, hiddenRows: staged.hiddenRows - gone };
  await db.updateTable('stagedImport').set(values).where('id', '=', staged.id).execute();
}

/** Call it before anything is asked about what refers to the rows. */
export async function beforeDeleting(work: Work, entity: Entity, rows: Row[], toTrash: boolean): Promise<void> {
  const ids = rows.map(({ id }) => id);
  const imports = await underWay(work.db);
  await recordCreations(work, entity, rows, imports);
  for (const staged of imports) await overtake(work, staged.entity, entity, ids);
  if (!toTrash && isImportable(entity)) await forgetFormerValues(work, entity, ids);
}
