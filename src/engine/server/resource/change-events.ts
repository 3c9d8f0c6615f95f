import { isFileField, titleOf, type Entity, type Field } from '../../contract/catalog';
import { isPublished } from '../../contract/publication';
import type { Change } from '../core/events';
import type { Work } from '../core/work';
import { filesIn, fromStored, isSameValue, storedFields, type Row } from './rows';
import { rulesOf, type Wording } from './rules';
import { subjectsOf } from './subjects';

type Action = 'create' | 'update' | 'delete';

const VERBS: Record<Action, string> = { create: 'Created', update: 'Updated', delete: 'Deleted' };

/** Beyond this, listeners are told only that the entity changed. */
const MAX_ANNOUNCED_IDS = 200;

/** How events and the trash name a row. A sensitive one goes by its id alone. */
export const publicTitle = (entity: Entity, row: Row): string =>
  entity.sensitive ? `#${row.id}` : titleOf(entity, row);

const fileNames = (stored: unknown): string | null =>
  filesIn(stored)
    .map(({ name }) => name)
    .join(', ') || null;

const shown = (field: Field, stored: unknown): unknown =>
  (isFileField(field) ? fileNames(stored) : fromStored(field, stored)) ?? null;

function changesBetween(
  entity: Entity,
  fields: Field[],
  before: Row | undefined,
  after: Row | undefined,
): Record<string, Change> {
  const changes: Record<string, Change> = {};
  for (const field of fields) {
    const [was, is] = [before?.[field.name], after?.[field.name]];
    if (isSameValue(was, is)) continue;
    changes[field.name] =
      entity.sensitive || field.sensitive ? { hidden: true } : { before: shown(field, was), after: shown(field, is) };
  }
  return changes;
}

/** What the entity's rules say of a change. Where several speak, the later has the last word. */
async function wordingOf(work: Work, entity: Entity, action: Action, row: Row, previous?: Row): Promise<Wording> {
  const wording: Wording = {};
  for (const rules of rulesOf(work.app, entity))
    Object.assign(wording, await rules.describe?.({ work, action, row, previous }));
  return wording;
}

/** Gives each changed row its event, and announces them all after the commit. Returns what the events call the rows. */
export async function recordChanges(
  work: Work,
  entity: Entity,
  action: Action,
  pairs: { before?: Row; after?: Row }[],
): Promise<string[]> {
  const fields = storedFields(entity).filter((field) => !field.implied);
  const isWorded = rulesOf(work.app, entity).some((rules) => rules.describe);
  const ids: number[] = [];
  const draftIds: number[] = [];
  const names: string[] = [];
  const subjects = await subjectsOf(
    work,
    entity,
    pairs.map(({ before, after }) => (after ?? before) as Row),
  );
  for (const [index, { before, after }] of pairs.entries()) {
    const row = (after ?? before) as Row;
    const wording = isWorded ? await wordingOf(work, entity, action, row, after && before) : {};
    const { verb = VERBS[action], name = publicTitle(entity, row), detail, changes } = wording;
    work.record({
      action,
      category: entity.category,
      description: `${verb} ${entity.singular.en} ${name}${detail ? `: ${detail}` : ''}`,
      objectType: entity.name,
      objectId: row.id,
      subjectId: subjects[index],
      changes: { ...changesBetween(entity, fields, before, after), ...changes },
    });
    (isPublished(entity, before) || isPublished(entity, after) ? ids : draftIds).push(row.id);
    names.push(name);
  }
  for (const changed of [ids, draftIds].filter(({ length }) => length > 0))
    work.afterCommit(() =>
      work.app.bus.publish('changed', {
        entity: entity.name,
        action,
        ids: changed.length > MAX_ANNOUNCED_IDS ? undefined : changed,
        ...(changed === draftIds && { areDrafts: true }),
      }),
    );
  return names;
}
