/** Stores rows with their rules, constraints and events. It asks for no permission: `requests.ts` does that for callers. */
import type { Entity } from '../../contract/catalog';
import { derivedOf } from '../../contract/storage';
import type { Work } from '../core/work';
import { insertSealed } from '../sealing/insert';
import type { Columns } from '../store/database';
import { derivedColumns } from '../store/derived';
import { pinned } from '../store/guards';
import { recordChanges } from './change-events';
import { checkTargets, checkUnique, type Draft } from './constraints';
import { stampPublication } from './drafts';
import { FileList } from './file-lists';
import { guardUnique, updateAsRead } from './guards';
import { beforeChanging } from './import/other-writes';
import { replaceLinks } from './links';
import { placeLast } from './positions';
import { settledRows } from './read';
import { columnFields, filesOf, isSameValue, linkFields, storedFields, toStored, type Row, type Values } from './rows';
import { rulesOf } from './rules';
import { forgetFiles } from './stored-files';
import { vacateKeys } from './unique-keys';
import { keysOf, Upload } from './upload';

/** Runs the rules and the constraints, and returns each draft as a whole row with its derived columns. */
async function prepare(work: Work, entity: Entity, drafts: Draft[], blank: Columns): Promise<Row[]> {
  stampPublication(entity, drafts, blank.createdAt as string | undefined);
  for (const rules of rulesOf(work.app, entity)) {
    if (rules.beforeWrite) for (const draft of drafts) await rules.beforeWrite({ work, ...draft });
  }
  await checkTargets(work.app, entity, drafts, (target) => pinned(work.db, settledRows(work, target)));
  const [fields, derived] = [storedFields(entity), derivedOf(entity.fields)];
  const rows: Row[] = [];
  for (const { values, previous } of drafts) {
    const row = { ...(previous ?? blank) } as Row;
    for (const { name, sealed } of fields) {
      const value = values[name];
      if (value instanceof FileList) row[name] = await value.claim(work, { name, sealed }, previous?.[name]);
      else if (value !== undefined) row[name] = value instanceof Upload ? await value.claim(work, { sealed }) : value;
    }
    rows.push(Object.assign(row, work.app.seals.of(entity.name).blindKeys(derivedColumns(derived, row))));
  }
  await placeLast(work, entity, drafts, rows);
  await guardUnique(work, entity, rows, drafts);
  await checkUnique(work, entity, rows);
  return rows;
}

function columnsOf(entity: Entity): (row: Row) => Columns {
  const links = linkFields(entity).map(({ name }) => name);
  return (row) =>
    links.length > 0 ? Object.fromEntries(Object.entries(row).filter(([name]) => !links.includes(name))) : row;
}

async function finish(work: Work, entity: Entity, drafts: Draft[], rows: Row[]): Promise<Row[]> {
  for (const rules of rulesOf(work.app, entity)) {
    if (rules.afterWrite)
      for (const [index, draft] of drafts.entries())
        await rules.afterWrite({ work, ...draft, row: rows[index] as Row });
  }
  return rows;
}

/** Rules add to the values, and a write may run again, so they get copies. */
export async function insertRows(work: Work, entity: Entity, batch: Values[]): Promise<Row[]> {
  const now = new Date().toISOString();
  const defaults = columnFields(entity).flatMap((field) =>
    field.implied ? [] : [[field.name, toStored(field, field.default ?? null)]],
  );
  const blank = {
    ...(Object.fromEntries(defaults) as Columns),
    creatorId: work.actor.userId,
    createdAt: now,
    updatedAt: now,
  };
  const drafts = batch.map((values) => ({ values: { ...values } }));
  const rows = await prepare(work, entity, drafts, blank);
  const ids = await insertSealed(work, entity.name, rows.map(columnsOf(entity)));
  rows.forEach((row, index) => (row.id = ids[index] as number));
  for (const field of linkFields(entity)) await replaceLinks(work.db, entity, field, rows);
  await recordChanges(
    work,
    entity,
    'create',
    rows.map((after) => ({ after })),
  );
  return finish(work, entity, drafts, rows);
}

/** A draft that changes nothing leaves its row, and its `updatedAt`, as they are. */
export async function updateRows(work: Work, entity: Entity, given: Required<Draft>[]): Promise<Row[]> {
  const drafts = given.map((draft) => ({ ...draft, values: { ...draft.values } }));
  const rows = await prepare(work, entity, drafts, {});
  const [fields, toColumns] = [storedFields(entity), columnsOf(entity)];
  const pairs = drafts
    .map(({ previous }, index) => ({ before: previous, after: rows[index] as Row }))
    .filter(({ before, after }) => fields.some(({ name }) => !isSameValue(before[name], after[name])));
  await beforeChanging(work, entity, pairs);
  await vacateKeys(work.db, entity, pairs);
  for (const { before, after } of pairs) {
    // Rises even within one millisecond, or the stale-edit check could miss a change.
    after.updatedAt = new Date(Math.max(Date.now(), Date.parse(before.updatedAt as string) + 1)).toISOString();
    const changed = Object.entries(toColumns(after)).filter(([name, value]) => value !== before[name]);
    await updateAsRead(
      work,
      entity,
      before,
      work.app.seals.of(entity.name).seal(after.id, Object.fromEntries(changed)),
    );
    const kept = filesOf(entity, after).map(({ key }) => key);
    await forgetFiles(
      work,
      filesOf(entity, before)
        .filter(({ key }) => !kept.includes(key))
        .flatMap(keysOf),
    );
  }
  for (const field of linkFields(entity)) {
    const relinked = pairs.filter(({ before, after }) => !isSameValue(before[field.name], after[field.name]));
    await replaceLinks(
      work.db,
      entity,
      field,
      relinked.map(({ after }) => after),
    );
  }
  await recordChanges(work, entity, 'update', pairs);
  return finish(work, entity, drafts, rows);
}
