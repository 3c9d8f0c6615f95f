import { findField, wireName, type Entity, type Field } from '../../contract/catalog';
import type { Issue } from '../../contract/kinds/kind';
import { comparedColumn } from '../../contract/storage';
import type { App } from '../core/app';
import { conflict, invalid } from '../core/failure';
import { chunks, type Columns, type Db } from '../store/database';
import { everyRow, existingIds, type RowQuery } from './read';
import { idsIn, position, storedFields, type Row, type Values } from './rows';

/** One row to write: new, or a change to `previous`. */
export interface Draft {
  values: Values;
  previous?: Row;
}

/** Refuses a newly chosen target that `among` does not find. */
export async function checkTargets(
  app: App,
  entity: Entity,
  drafts: Draft[],
  among: (target: Entity) => RowQuery,
): Promise<void> {
  const issues: Issue[] = [];
  for (const { name, reference, implied } of storedFields(entity)) {
    if (!reference || implied) continue;
    const chosen = drafts.map(({ values, previous }) =>
      idsIn(values[name]).filter((id) => !idsIn(previous?.[name]).includes(id)),
    );
    const found = await existingIds(among(app.entity(reference.entity)), chosen.flat());
    chosen.forEach((ids, index) => {
      if (ids.some((id) => !found.has(id)))
        issues.push({ msg: 'REFERENCE_NOT_FOUND', param: name, ...position(drafts, index) });
    });
  }
  if (issues.length > 0) throw invalid(issues);
}

async function clashes(db: Db, entity: Entity, field: Field, rows: Columns[]): Promise<Issue[]> {
  const own = comparedColumn(field);
  const columns = [own, ...(field.uniqueWithin ?? []).map((name) => comparedColumn(findField(entity, name) as Field))];
  const keyOf = (row: Columns): string | undefined =>
    columns.some((column) => row[column] == null) ? undefined : JSON.stringify(columns.map((column) => row[column]));
  const idsWith = new Map<string | undefined, unknown[]>();
  for (const chunk of chunks(rows.filter(keyOf))) {
    const same = everyRow(db, entity)
      .select(['id', ...columns])
      .where(
        own,
        'in',
        chunk.map((row) => row[own]),
      );
    for (const row of await same.execute()) idsWith.set(keyOf(row), [...(idsWith.get(keyOf(row)) ?? []), row.id]);
  }
  return rows.flatMap((row, index) => {
    const key = keyOf(row);
    if (key === undefined) return [];
    // A stored row keeps the value that it has, even if another has come to look the same.
    const isTaken = idsWith.has(key) && (row.id === undefined || !idsWith.get(key)?.includes(row.id));
    if (!idsWith.has(key)) idsWith.set(key, [row.id]);
    return isTaken
      ? [{ msg: field.messages?.duplicate ?? 'ALREADY_EXISTS', param: wireName(field), ...position(rows, index) }]
      : [];
  });
}

/** Refuses rows, given with their derived columns, that repeat a unique value of the table or of each other. */
export async function checkUnique(db: Db, entity: Entity, rows: Columns[]): Promise<void> {
  let issues: Issue[] = [];
  for (const field of entity.fields) {
    if (field.uniqueWithin) issues = issues.concat(await clashes(db, entity, field, rows));
  }
  if (issues.length > 0) throw conflict(issues);
}
