/**
 * Tells a cell that nobody edited from an edit, after somebody else has changed its record. The trail cannot: it is
 * optional, and holds no sensitive values. Neither does this, which keeps keyed hashes alone.
 */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entity, Field } from '../../../contract/catalog';
import { importedFields } from '../../../contract/sheet/columns';
import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { daysFromNow } from '../../core/days';
import { write, type Reader, type Work } from '../../core/work';
import { chunks, insertAll } from '../../store/database';
import { isSameValue, type Row } from '../rows';

const KEPT_DAYS = 30;
const HASH_LENGTH = 16;
const SWEPT_AT_ONCE = 2000;

type Hashes = Record<string, string>;

/** Of a value as it is stored. Equal values of different records do not hash alike. */
export const hashOf = ({ keys }: App, entity: Entity, id: number, { name }: Field, value: unknown): string =>
  keys.present
    .sign('former-value', JSON.stringify([entity.name, id, name, Array.isArray(value) ? value.join() || null : value]))
    .slice(0, HASH_LENGTH);

export async function keepFormerValues(
  { app, db }: Work,
  entity: Entity,
  pairs: { before: Row; after: Row }[],
): Promise<void> {
  const fields = importedFields(entity).filter(({ virtual }) => !virtual);
  const replacedAt = new Date().toISOString();
  const entries = pairs.flatMap(({ before, after }) => {
    const hashes = fields
      .filter(({ name }) => !isSameValue(before[name], after[name]))
      .map((field) => [field.name, hashOf(app, entity, before.id, field, before[field.name])] as const);
    const record = { entity: entity.name, recordId: before.id, heldAt: before.updatedAt, replacedAt };
    return hashes.length > 0 ? [{ ...record, hashes: JSON.stringify(Object.fromEntries(hashes)) }] : [];
  });
  await insertAll(db, 'formerValue', entries);
}

/** Gives, for a record and a time, the hashes of what it held then in the fields that have changed since. */
export async function formerValues(
  { db }: Reader,
  entity: Entity,
  ids: number[],
): Promise<(id: number, seenAt: number) => Hashes> {
  const newestFirst = new Map<number, { heldAt: string; hashes: string }[]>(ids.map((id) => [id, []]));
  const entries = db
    .selectFrom('formerValue')
    .select(['recordId', 'heldAt', 'hashes'])
    .where('entity', '=', entity.name);
  for (const some of chunks(ids))
    for (const entry of await entries.where('recordId', 'in', some).orderBy('heldAt', 'desc').execute())
      newestFirst.get(entry.recordId)?.push(entry);
  return (id, seenAt) =>
    (newestFirst.get(id) ?? [])
      .filter(({ heldAt }) => Date.parse(heldAt) >= seenAt)
      .reduce<Hashes>((all, { hashes }) => Object.assign(all, JSON.parse(hashes) as Hashes), {});
}

export async function forgetFormerValues({ db }: Work, entity: Entity, ids: number[]): Promise<void> {
  for (const some of chunks(ids))
    await db.deleteFrom('formerValue').where('entity', '=', entity.name).where('recordId', 'in', some).execute();
}

/** Ids rise with time, so the old ones are the first, and no index is needed. */
export async function sweepFormerValues(app: App): Promise<void> {
  const first = app.store.db.selectFrom('formerValue').select(['id', 'replacedAt']).orderBy('id').limit(SWEPT_AT_ONCE);
  const limit = daysFromNow(-KEPT_DAYS);
  for (;;) {
    const ids = (await first.execute()).filter(({ replacedAt }) => replacedAt < limit).map(({ id }) => id);
    if (ids.length === 0) return;
    await write({ app, actor: SYSTEM }, ({ db }) => db.deleteFrom('formerValue').where('id', 'in', ids).execute());
    await nextTurn();
  }
}
