import type { Entity, Field } from '../../contract/catalog';
import { joinTable } from '../../contract/storage';
import type { App } from '../core/app';
import { conflict, type Failure } from '../core/failure';
import type { Work } from '../core/work';
import { chunks, untyped, type Db } from '../store/database';
import { AT_ONCE } from '../tasks/piecework';
import { spareWaitingRows, spareWaitingValues } from './absent-modules';
import { recordChanges } from './change-events';
import { guardDeletion } from './guards';
import { beforeDeleting } from './import/other-writes';
import { countPlain, PLAIN_PER_ROW } from './plain-dependents';
import { countRows, everyRow, fetchRows, type RowQuery } from './read';
import { filesOf, idsIn, storedFields, type Row } from './rows';
import { rulesOf } from './rules';
import { updateRows } from './save';
import { forgetFiles } from './stored-files';
import { moveToTrash } from './trash';
import { keepLinks } from './trash-links';
import { keysOf } from './upload';

/** How many more rows one write may reach. Below zero it reaches none, and is only good for asking the rules. */
export interface Allowance {
  left: number;
  /** The entities whose rows might have gone if all had been reached, and so prove nothing by restricting. */
  mayGo: string[];
}

export interface Deleting {
  toTrash?: boolean;
  cascaded?: boolean;
  allowance?: Allowance;
  /** Runs before the rows of `entity` that point at the deleted `ids` are looked for. */
  beforeRelease?(entity: Entity, field: Field, ids: number[], toTrash: boolean): Promise<void>;
}

/** Cascades and clears come first, since they may take away the rows that would restrict. */
const ORDER = ['cascade', 'clear', 'restrict'];

const turnOf = ({ field }: { field: Field }): number => ORDER.indexOf(String(field.reference?.onDelete));

export function referrersOf(app: App, target: Entity): { entity: Entity; field: Field }[] {
  return Object.values(app.catalog.entities)
    .flatMap((entity) =>
      storedFields(entity)
        .filter(({ reference }) => reference?.entity === target.name && reference.onDelete !== 'keep')
        .map((field) => ({ entity, field })),
    )
    .sort((a, b) => turnOf(a) - turnOf(b));
}

export function pointingAt(db: Db, entity: Entity, field: Field, ids: number[]): RowQuery {
  if (field.kind === 'reference') return everyRow(db, entity).where(field.name, 'in', ids);
  const owners = untyped(db)
    .selectFrom(joinTable(entity.name, field.name))
    .select('ownerId')
    .where('targetId', 'in', ids);
  return everyRow(db, entity).where('id', 'in', owners);
}

/** Rows without a trash of their own wait there for their parent, unless they are sensitive. */
export const goesToTrash = (entity: Entity, withParent: boolean): boolean =>
  withParent && (entity.trash || !entity.sensitive);

export const inUse = (entity: Entity, field: Field, count: number): Failure =>
  conflict({ msg: field.messages?.inUse ?? 'IN_USE', args: { entity: entity.name, usedBy: entity.label.en, count } });

/** The `rows` of `entity`, whose `field` points at some of the `ids` of `target`. */
interface Linked {
  target: Entity;
  ids: number[];
  entity: Entity;
  field: Field;
  rows: Row[];
  toTrash: boolean;
}

/** Each deleted row's entry in the trash remembers which of `rows` pointed at it. */
async function keepLinksTo(db: Db, { target, ids, entity, field, rows }: Linked): Promise<void> {
  const pointers = new Map(ids.map((id) => [id, [] as number[]]));
  for (const row of rows) for (const id of idsIn(row[field.name])) pointers.get(id)?.push(row.id);
  for (const [id, found] of pointers)
    if (found.length > 0) await keepLinks(db, target, id, { entity: entity.name, field: field.name, ids: found });
}

export async function clearLinks(work: Work, linked: Linked): Promise<void> {
  const { ids, entity, field, rows, toTrash } = linked;
  if (toTrash) await keepLinksTo(work.db, linked);
  const rest = (row: Row): unknown =>
    field.kind === 'reference' ? null : idsIn(row[field.name]).filter((id) => !ids.includes(id));
  await updateRows(
    work,
    entity,
    rows.map((previous) => ({ previous, values: { [field.name]: rest(previous) } })),
  );
}

async function releaseReferrers(work: Work, target: Entity, ids: number[], how: Deleting): Promise<void> {
  const { toTrash = target.trash, allowance } = how;
  const isSpent = (): boolean => Boolean(allowance && allowance.left < 0);
  await spareWaitingRows(work, target, ids);
  for (const { entity, field } of referrersOf(work.app, target)) {
    await how.beforeRelease?.(entity, field, ids, toTrash);
    const users = pointingAt(work.db, entity, field, ids);
    if (field.reference?.onDelete === 'restrict') {
      const count = isSpent() && allowance?.mayGo.includes(entity.name) ? 0 : await countRows(users);
      if (count > 0) throw inUse(entity, field, count);
      continue;
    }
    if (isSpent()) continue;
    const rows = await fetchRows(work, entity, allowance ? users.limit(allowance.left + 1) : users);
    if (allowance) allowance.left -= rows.length;
    if (rows.length === 0 || isSpent()) continue;
    if (field.reference?.onDelete === 'clear') await clearLinks(work, { target, ids, entity, field, rows, toTrash });
    else await deleteRows(work, entity, rows, { ...how, toTrash: goesToTrash(entity, toTrash), cascaded: true });
  }
}

/** Whether the database can quickly delete what it deletes by itself along with these rows. */
async function affords(work: Work, entity: Entity, ids: number[], allowance: Allowance): Promise<boolean> {
  const cost = Math.floor((await countPlain(work, entity.name, ids, (AT_ONCE + 1) * PLAIN_PER_ROW)) / PLAIN_PER_ROW);
  allowance.left -= cost;
  return cost <= AT_ONCE;
}

/** The half of a delete that needs all that refers to the rows to be still there. */
export async function beginDeleting(work: Work, entity: Entity, rows: Row[], how: Deleting): Promise<void> {
  const { toTrash = entity.trash, cascaded = false } = how;
  await guardDeletion(work, entity, rows);
  await beforeDeleting(work, entity, rows, toTrash);
  for (const ids of chunks(rows.map(({ id }) => id))) await spareWaitingValues(work, entity, ids, toTrash);
  for (const rules of rulesOf(work.app, entity))
    for (const row of rows) await rules.beforeDelete?.({ work, row, cascaded });
  const titles = await recordChanges(
    work,
    entity,
    'delete',
    rows.map((before) => ({ before })),
  );
  if (toTrash) await moveToTrash(work, entity, rows, { titles, cascaded });
}

export async function endDeleting(work: Work, entity: Entity, rows: Row[], how: Deleting): Promise<void> {
  const { toTrash = entity.trash, cascaded = false, allowance } = how;
  // A long delete begins in one write and ends in another.
  await guardDeletion(work, entity, rows);
  const batches = [...chunks(rows.map(({ id }) => id))];
  if (!toTrash) await forgetFiles(work, rows.flatMap((row) => filesOf(entity, row)).flatMap(keysOf));
  // The rows go first, so that those which point at each other neither hold each other back nor cascade in a circle.
  for (const ids of batches)
    if (!allowance || (await affords(work, entity, ids, allowance)))
      await untyped(work.db).deleteFrom(entity.name).where('id', 'in', ids).execute();
  for (const ids of batches) await releaseReferrers(work, entity, ids, how);
  for (const rules of rulesOf(work.app, entity))
    for (const row of rows) await rules.afterDelete?.({ work, row, cascaded });
}

/** Deletes rows with their rules and events. It asks for no permission: `requests.ts` does that for callers. */
export async function deleteRows(work: Work, entity: Entity, rows: Row[], how: Deleting = {}): Promise<void> {
  await beginDeleting(work, entity, rows, how);
  await endDeleting(work, entity, rows, how);
}
