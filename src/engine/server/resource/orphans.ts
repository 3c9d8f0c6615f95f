import type { Entity, Field } from '../../contract/catalog';
import { entityNameNow } from '../../contract/former-names';
import type { App } from '../core/app';
import type { Work } from '../core/work';
import { chunks } from '../store/database';
import { piecework } from '../tasks/piecework';
import { guardTrash } from './guards';
import { everyRow, existingIds } from './read';
import { referrersOf } from './remove';
import { idsIn, type Row } from './rows';
import { forgetFiles } from './stored-files';

export interface Descent {
  parent: Entity;
  entity: Entity;
  field: Field;
}

/** Every reference along which a delete cascades from `parent`, each before those that follow from it. */
export function descentsFrom(app: App, parent: Entity, above: Entity[] = []): Descent[] {
  if (above.includes(parent)) return [];
  return referrersOf(app, parent)
    .filter(({ field }) => field.reference?.onDelete === 'cascade')
    .flatMap(({ entity, field }) => [{ parent, entity, field }, ...descentsFrom(app, entity, [...above, parent])]);
}

/** Looks at up to `size` entries, and gives the ids of their rows. */
async function purgeSome(
  work: Work,
  { parent, entity, field }: Descent,
  after: number,
  size: number,
): Promise<number[]> {
  await guardTrash(work);
  const trash = work.db.selectFrom('trash');
  const page = trash.where('entity', '=', entity.name).where('recordId', '>', after).orderBy('recordId').limit(size);
  const found = await page.select(['id', 'recordId', 'content', 'fileKeys']).execute();
  const entries = found.map((entry) => ({ ...entry, parents: idsIn((JSON.parse(entry.content) as Row)[field.name]) }));
  const wanted = new Set(entries.flatMap(({ parents }) => parents));
  const left = await existingIds(everyRow(work.db, parent), wanted);
  for (const ids of chunks([...wanted].filter((id) => !left.has(id)))) {
    const waiting = trash.select('recordId').where('entity', '=', parent.name).where('recordId', 'in', ids);
    for (const { recordId } of await waiting.execute()) left.add(recordId);
  }
  const orphans = entries.filter(({ parents }) => parents.some((id) => !left.has(id)));
  for (const ids of chunks(orphans.map(({ id }) => id)))
    await work.db.deleteFrom('trash').where('id', 'in', ids).execute();
  await forgetFiles(
    work,
    orphans.flatMap(({ fileKeys }) => JSON.parse(fileKeys ?? '[]') as string[]),
  );
  return entries.map(({ recordId }) => recordId);
}

export const orphanPurge = piecework<string, { descent: number; after: number }>(
  'purge',
  async (work, parent, place = { descent: 0, after: 0 }, size) => {
    const { app } = work;
    let room = size;
    for (const [descent, way] of descentsFrom(app, app.entity(entityNameNow(app.catalog, parent))).entries()) {
      if (descent < place.descent) continue;
      const seen = await purgeSome(work, way, descent === place.descent ? place.after : 0, room);
      room -= seen.length;
      if (room === 0) return { descent, after: seen.at(-1) as number };
    }
    if (parent === app.catalog.access.accounts) app.store.noteErasure();
    return undefined;
  },
);

/** Empties the trash of the rows that would have gone with a `parent` that is now gone for good, and of theirs in turn. */
export const purgeOrphans = (work: Work, parent: Entity): Promise<void> => orphanPurge.begin(work, parent.name);
