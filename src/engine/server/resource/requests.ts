/** A caller's creates, updates and deletes: permission, row scope and field rights, and then the write. */
import type { Entity, Field } from '../../contract/catalog';
import { sortKey } from '../../contract/folding';
import type { Issue } from '../../contract/kinds/kind';
import { allows } from '../../contract/permissions';
import { seesDrafts } from '../../contract/publication';
import { demand } from '../access/actor';
import { ownValueOf } from '../access/scope';
import { conflict, Failure, forbidden, invalid, notFound } from '../core/failure';
import type { Work } from '../core/work';
import { refusedChoices } from './choices';
import { checkTargets, type Draft } from './constraints';
import { FileList } from './file-lists';
import { demandOn, existingIds, reachable, rowsById, withDrafts, withoutDrafts } from './read';
import { deleteRows } from './remove';
import { isSameValue, position, toStored, type Row, type Values } from './rows';
import { rulesOf } from './rules';
import { insertRows, updateRows } from './save';

export interface Edit {
  id: number;
  values: Values;
  /** The `updatedAt` that the caller read. The edit is refused if the row has changed since. */
  seenAt?: string;
}

/** Sending back the value that a field has is never refused, so a whole record can be. */
function isKept(field: Field, { values, previous }: Draft): boolean {
  const [given, current] = [
    values[field.name],
    previous ? previous[field.name] : toStored(field, field.default ?? null),
  ];
  if (given instanceof FileList) return given.isSameAs(current);
  if (field.kind === 'email' && given && current) return sortKey(String(given)) === sortKey(String(current));
  return given === undefined || isSameValue(given, current);
}

function checkFieldRights({ actor }: Work, entity: Entity, drafts: Draft[]): void {
  const asOwner = entity.ownerEdits && drafts[0]?.previous && !allows(actor, `${entity.module}.update`);
  for (const field of entity.fields) {
    const isDenied =
      (field.writePermission !== undefined && !allows(actor, field.writePermission)) ||
      (asOwner && !entity.ownerEdits?.includes(field.name));
    const own = ownValueOf(actor, entity, field);
    drafts.forEach((draft, index) => {
      if (!isDenied && !(field.immutable && draft.previous)) return;
      if (!draft.previous && own !== undefined && draft.values[field.name] === own) return;
      const where = { param: field.name, ...position(drafts, index) };
      if (!isKept(field, draft))
        throw isDenied ? forbidden({ msg: 'FIELD_NOT_ALLOWED', ...where }) : invalid({ msg: 'READ_ONLY', ...where });
      delete draft.values[field.name];
    });
  }
}

async function authorize(
  work: Work,
  entity: Entity,
  action: 'create' | 'update' | 'delete',
  drafts: Draft[],
): Promise<void> {
  checkFieldRights(work, entity, drafts);
  if (work.actor.scope !== 'all') await checkTargets(work.app, entity, drafts, (target) => reachable(work, target));
  else if (
    entity.fields.some(({ reference }) => reference && !seesDrafts(work.actor, work.app.entity(reference.entity)))
  )
    await checkTargets(work.app, entity, drafts, (target) => withoutDrafts(work, target));
  // Found before the rules add values of their own, and told after them, since a rule knows the cause better.
  const refused = await refusedChoices(work, entity, drafts);
  for (const rules of rulesOf(work.app, entity)) {
    if (rules.authorize) for (const draft of drafts) await rules.authorize({ work, action, ...draft });
  }
  if (refused.length > 0) throw invalid(refused);
}

/** Nobody writes a row into, or out of, somebody else's hands. */
async function stillReachable(work: Work, entity: Entity, rows: Row[]): Promise<Row[]> {
  if (!entity.scope || work.actor.scope === 'all') return rows;
  const reached = await existingIds(
    withDrafts(work, entity),
    rows.map(({ id }) => id),
  );
  if (reached.size < rows.length) throw forbidden('OUT_OF_SCOPE');
  return rows;
}

async function rowsToChange(work: Work, entity: Entity, ids: number[]): Promise<Row[]> {
  const found = await rowsById(work, entity, reachable(work, entity), ids);
  const missing = ids.flatMap((id, index): Issue[] =>
    found.has(id) ? [] : [{ msg: 'ENTITY_DOES_NOT_EXIST', row: index }],
  );
  if (missing.length > 0) throw notFound(ids.length > 1 ? missing : undefined);
  if (found.size < ids.length) throw invalid({ msg: 'GIVEN_TWICE', param: 'id' });
  return ids.map((id) => found.get(id) as Row);
}

/** An issue's row would count within one part of a batch, so it is left out. */
function unplaced(error: unknown): never {
  if (error instanceof Failure) for (const issue of error.issues) delete issue.row;
  throw error;
}

/** A create that meets a lapsed row of its kind updates that row, where the entity's rules say so. */
async function insertOrRenew(work: Work, entity: Entity, batch: Values[]): Promise<Row[]> {
  const rules = rulesOf(work.app, entity).find(({ renews }) => renews);
  const lapsed = (await rules?.renews?.({ work, batch })) ?? [];
  if (!lapsed.some(Boolean)) return insertRows(work, entity, batch);
  const drafts = batch.flatMap((values, index) => (lapsed[index] ? [{ values, previous: lapsed[index] }] : []));
  const fresh = batch.filter((_values, index) => !lapsed[index]);
  const renewed = await updateRows(work, entity, drafts).catch(unplaced);
  const added = fresh.length > 0 ? await insertRows(work, entity, fresh).catch(unplaced) : [];
  return batch.map((_values, index) => (lapsed[index] ? renewed : added).shift() as Row);
}

export async function createRecords(work: Work, entity: Entity, given: Values[]): Promise<Row[]> {
  demand(work.actor, `${entity.module}.create`);
  // Rules change the values, and a write may run again.
  const batch = given.map((values) => ({ ...values }));
  await authorize(
    work,
    entity,
    'create',
    batch.map((values) => ({ values })),
  );
  return stillReachable(work, entity, await insertOrRenew(work, entity, batch));
}

export async function updateRecords(work: Work, entity: Entity, edits: Edit[]): Promise<Row[]> {
  const ids = edits.map(({ id }) => id);
  await demandOn(work, entity, 'update', ids);
  const rows = await rowsToChange(work, entity, ids);
  const stale = edits.flatMap(({ seenAt }, index): Issue[] =>
    seenAt && seenAt !== rows[index]?.updatedAt
      ? [{ msg: 'CHANGED_MEANWHILE', param: 'updatedAt', ...position(edits, index) }]
      : [],
  );
  if (stale.length > 0) throw conflict(stale);
  const drafts = edits.map(({ values }, index) => ({ values: { ...values }, previous: rows[index] as Row }));
  await authorize(work, entity, 'update', drafts);
  return stillReachable(work, entity, await updateRows(work, entity, drafts));
}

/** The rows, once the caller is known to be allowed to delete them. */
export async function rowsToDelete(work: Work, entity: Entity, ids: number[]): Promise<Row[]> {
  demand(work.actor, `${entity.module}.delete`);
  const rows = await rowsToChange(work, entity, ids);
  await authorize(
    work,
    entity,
    'delete',
    rows.map((previous) => ({ values: {}, previous })),
  );
  return rows;
}

/** In this one write, however much goes with them. */
export async function deleteRecords(work: Work, entity: Entity, ids: number[]): Promise<void> {
  await deleteRows(work, entity, await rowsToDelete(work, entity, ids));
}
