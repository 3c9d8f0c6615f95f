/** What a caller may choose: `x-where` on a reference, and `x-transitions` on an enum. */
import { findField, type Entity, type Field, type Reference } from '../../contract/catalog';
import { sortKey } from '../../contract/folding';
import type { Issue } from '../../contract/kinds/kind';
import { comparedColumn } from '../../contract/storage';
import { nextOptions } from '../../contract/transitions';
import type { Work } from '../core/work';
import { steady } from '../store/guards';
import type { Draft } from './constraints';
import { everyRow, existingIds, type RowQuery } from './read';
import { idsIn, position, storedFields } from './rows';

/** Narrows rows of the reference's target to those that it offers. */
export function offeredBy({ where = {} }: Reference, target: Entity, rows: RowQuery): RowQuery {
  return Object.entries(where).reduce((query, [name, values]) => {
    const column = comparedColumn(findField(target, name) as Field);
    return query.where(column, 'in', column === name ? values : values.map((value) => sortKey(String(value))));
  }, rows);
}

/** A row keeps a target that it has, also when that is no longer offered. One that does not exist is another's refusal. */
async function unofferedTargets({ app, db }: Work, field: Field, drafts: Draft[]): Promise<Issue[]> {
  const { name, reference } = field;
  if (!reference?.where) return [];
  const target = app.entity(reference.entity);
  const chosen = drafts.map(({ values, previous }) => {
    // Only a row that comes back from the trash brings its id along.
    const held = idsIn((previous ?? (values.id === undefined ? {} : values))[name]);
    return idsIn(values[name]).filter((id) => !held.includes(id));
  });
  const existing = await existingIds(steady(db, everyRow(db, target)), chosen.flat());
  const offered = await existingIds(offeredBy(reference, target, everyRow(db, target)), existing);
  const msg = field.messages?.invalid ?? 'REFERENCE_NOT_OFFERED';
  return chosen.flatMap((ids, index) =>
    ids.some((id) => existing.has(id) && !offered.has(id)) ? [{ msg, param: name, ...position(drafts, index) }] : [],
  );
}

/** Clearing is no transition, or it would be a way round them all. */
function forbiddenTransitions(entity: Entity, field: Field, drafts: Draft[]): Issue[] {
  if (!field.transitions) return [];
  return drafts.flatMap(({ values, previous }, index) => {
    const from = previous?.[field.name];
    const to = values[field.name];
    if (from == null || to === undefined || to === from) return [];
    if (nextOptions(field, from).some(({ value }) => value === to)) return [];
    const args = { entity: entity.name, field: field.name, from: String(from), to: String(to ?? '') };
    const msg = to === null ? 'CANNOT_BE_CLEARED' : 'TRANSITION_NOT_ALLOWED';
    return [{ msg, param: field.name, args, ...position(drafts, index) }];
  });
}

export async function refusedChoices(work: Work, entity: Entity, drafts: Draft[]): Promise<Issue[]> {
  let issues: Issue[] = [];
  for (const field of storedFields(entity)) {
    issues = issues.concat(await unofferedTargets(work, field, drafts), forbiddenTransitions(entity, field, drafts));
  }
  return issues;
}
