import { wireName, type Entity } from '../../contract/catalog';
import type { Issue } from '../../contract/kinds/kind';
import { comparedColumn } from '../../contract/storage';
import type { App } from '../core/app';
import { conflict, invalid } from '../core/failure';
import type { Work } from '../core/work';
import { chunks, untyped } from '../store/database';
import { everyRow, existingIds, type RowQuery } from './read';
import { idsIn, position, storedFields, type Row, type Values } from './rows';
import { uniqueKeysOf, type UniqueKey } from './unique-keys';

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

/** The stored rows that have each of the rows' keys, and keep it. An import's hidden rows count too. */
async function holdersOf(
  { db, isLeaving }: Work,
  entity: Entity,
  unique: UniqueKey,
  rows: Row[],
): Promise<Map<string, number[]>> {
  const { field, columns } = unique;
  const own = comparedColumn(field);
  const written = new Map(rows.map((row) => [row.id, row]));
  const holders = new Map<string, number[]>();
  for (const chunk of chunks(rows.filter(unique.of))) {
    const same = untyped(db)
      .selectFrom(entity.name)
      .select(['id', ...columns])
      .where(
        own,
        'in',
        chunk.map((row) => row[own]),
      );
    for (const stored of (await same.execute()) as Row[]) {
      const key = unique.of(stored);
      if (key === undefined) continue;
      const next = written.get(stored.id);
      const isGivenUp = next ? unique.of(next) !== key : isLeaving?.(field, stored.id, key);
      if (!isGivenUp) holders.set(key, [...(holders.get(key) ?? []), stored.id]);
    }
  }
  return holders;
}

async function clashes(work: Work, entity: Entity, unique: UniqueKey, rows: Row[]): Promise<Issue[]> {
  const { field } = unique;
  const holders = await holdersOf(work, entity, unique, rows);
  const firstWith = new Set<string>();
  const issues: Issue[] = [];
  for (const [index, row] of rows.entries()) {
    const key = unique.of(row);
    if (key === undefined) continue;
    const ids = holders.get(key);
    // A stored row keeps the value that it has, even if another has come to look the same.
    const isTaken = ids ? !ids.includes(row.id) : firstWith.has(key);
    firstWith.add(key);
    if (!isTaken) continue;
    const isUnseen = ids && !work.isLeaving && (await existingIds(everyRow(work.db, entity), ids)).size === 0;
    const msg = isUnseen ? 'BEING_IMPORTED' : (field.messages?.duplicate ?? 'ALREADY_EXISTS');
    issues.push({ msg, param: wireName(field), ...position(rows, index) });
  }
  return issues;
}

/** Refuses rows, given with their derived columns, that repeat a unique value of the table or of each other. They may swap theirs. */
export async function checkUnique(work: Work, entity: Entity, rows: Row[]): Promise<void> {
  let issues: Issue[] = [];
  for (const unique of uniqueKeysOf(entity)) issues = issues.concat(await clashes(work, entity, unique, rows));
  if (issues.length > 0) throw conflict(issues);
}
