/** The rules of a module that is left out cannot run, so a delete or a restore that would touch its data is refused. */
import type { Entity, WaitingField } from '../../contract/catalog';
import { joinTable, splitTableName } from '../../contract/storage';
import type { App } from '../core/app';
import { conflict, type Failure } from '../core/failure';
import type { Work } from '../core/work';
import { untyped, type Columns, type Db, type Stored } from '../store/database';
import { idsIn } from './rows';
import { linksIn } from './trash-links';

const inUseBy = (module: string): Failure => conflict({ msg: 'IN_USE_BY_ABSENT_MODULE', args: { module } });

const referencesTo = ({ catalog }: App, entity: Entity): NonNullable<App['catalog']['waiting']> =>
  catalog.waiting?.filter(({ target }) => target === entity.name) ?? [];

const fieldsOf = ({ catalog }: App, { name }: Entity): WaitingField[] =>
  catalog.waitingFields?.filter(({ entity }) => entity === name) ?? [];

/** Whether a restore that knows nothing of the field would give it another value. */
const isSet = ({ isLinkList, default: usual }: WaitingField, value: unknown): boolean =>
  isLinkList ? idsIn(value).length > 0 : (value ?? null) !== (usual ?? null);

async function isSetInRows(db: Db, waiting: WaitingField, ids: number[]): Promise<boolean> {
  const { entity, field, isLinkList } = waiting;
  if (isLinkList) {
    const links = untyped(db).selectFrom(joinTable(entity, field)).select('id').where('ownerId', 'in', ids);
    return (await links.limit(1).execute()).length > 0;
  }
  const rows = await untyped(db).selectFrom(entity).select(field).where('id', 'in', ids).execute();
  return rows.some((row) => isSet(waiting, row[field]));
}

/** Before the rows go: the trash would not keep such a value, and its file would never be removed. */
export async function spareWaitingValues(
  { app, db }: Work,
  entity: Entity,
  ids: number[],
  toTrash: boolean,
): Promise<void> {
  for (const field of fieldsOf(app, entity))
    if ((toTrash || field.isFile) && (await isSetInRows(db, field, ids))) throw inUseBy(field.module);
}

export async function spareWaitingRows({ app, db }: Work, target: Entity, ids: number[]): Promise<void> {
  for (const { module, table, column } of referencesTo(app, target)) {
    const found = await untyped(db).selectFrom(table).select('id').where(column, 'in', ids).limit(1).execute();
    if (found.length > 0) throw inUseBy(module);
  }
}

/** The module whose values, links or rows went into the trash with this entry, and could not come back with it. */
async function absentPartOf({ app, db }: Work, entity: Entity, entry: Stored<'trash'>): Promise<string | undefined> {
  const row = JSON.parse(entry.content) as Columns;
  const held = fieldsOf(app, entity).find((waiting) => waiting.field in row && isSet(waiting, row[waiting.field]));
  if (held) return held.module;
  for (const { module, table, column } of referencesTo(app, entity)) {
    const [referrer, field = column] = splitTableName(table);
    if (linksIn(entry).some((links) => links.entity === referrer && links.field === field)) return module;
    const along = db.selectFrom('trash').select('content').where('entity', '=', referrer).where('cascaded', '=', true);
    for (const { content } of await along.execute())
      if (idsIn((JSON.parse(content) as Columns)[field]).includes(entry.recordId)) return module;
  }
  return undefined;
}

export async function demandWholeReturn(work: Work, entity: Entity, entry: Stored<'trash'>): Promise<void> {
  const module = await absentPartOf(work, entity, entry);
  if (module) throw conflict({ msg: 'RESTORE_NEEDS_ABSENT_MODULE', args: { module } });
}
