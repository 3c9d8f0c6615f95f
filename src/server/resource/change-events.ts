import { isFileField, titleOf, type Entity, type Field } from '../../contract/catalog';
import type { Change } from '../core/events';
import type { Work } from '../core/work';
import { fileIn, fromStored, isSameValue, storedFields, type Row } from './rows';

type Action = 'create' | 'update' | 'delete';

const VERBS: Record<Action, string> = { create: 'Created', update: 'Updated', delete: 'Deleted' };

/** Beyond this, listeners are told only that the entity changed. */
const MAX_ANNOUNCED_IDS = 200;

/** How events and the trash name a row. A sensitive one goes by its id alone. */
export const publicTitle = (entity: Entity, row: Row): string =>
  entity.sensitive ? `#${row.id}` : titleOf(entity, row);

const shown = (field: Field, stored: unknown): unknown =>
  (isFileField(field) ? fileIn(stored)?.name : fromStored(field, stored)) ?? null;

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

/** Gives each changed row its event, and announces them all after the commit. */
export function recordChanges(
  work: Work,
  entity: Entity,
  action: Action,
  pairs: { before?: Row; after?: Row }[],
): void {
  const fields = storedFields(entity).filter((field) => !field.implied);
  const ids = pairs.map(({ before, after }) => {
    const row = (after ?? before) as Row;
    work.record({
      action,
      category: entity.category,
      description: `${VERBS[action]} ${entity.singular.en} ${publicTitle(entity, row)}`,
      objectType: entity.name,
      objectId: row.id,
      changes: changesBetween(entity, fields, before, after),
    });
    return row.id;
  });
  if (ids.length === 0) return;
  work.afterCommit(() =>
    work.app.bus.publish('changed', {
      entity: entity.name,
      action,
      ids: ids.length > MAX_ANNOUNCED_IDS ? undefined : ids,
    }),
  );
}
