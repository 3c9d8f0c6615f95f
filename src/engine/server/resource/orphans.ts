import type { Entity, Field } from '../../contract/catalog';
import type { App } from '../core/app';
import type { Work } from '../core/work';
import { chunks } from '../store/database';
import { everyRow, existingIds } from './read';
import { idsIn, type Row } from './rows';
import { forgetFiles } from './stored-files';

const cascadingFrom = (app: App, parent: Entity): { entity: Entity; field: Field }[] =>
  Object.values(app.catalog.entities).flatMap((entity) =>
    entity.fields
      .filter(({ reference }) => reference?.entity === parent.name && reference.onDelete === 'cascade')
      .map((field) => ({ entity, field })),
  );

async function purgeChildren(work: Work, parent: Entity, entity: Entity, field: Field): Promise<void> {
  const trash = work.db.selectFrom('trash');
  const entries = await trash.select(['id', 'content', 'fileKeys']).where('entity', '=', entity.name).execute();
  if (entries.length === 0) return;
  const parentsOf = ({ content }: { content: string }): number[] => idsIn((JSON.parse(content) as Row)[field.name]);
  const left = await existingIds(everyRow(work.db, parent), entries.flatMap(parentsOf));
  for (const { recordId } of await trash.select('recordId').where('entity', '=', parent.name).execute())
    left.add(recordId);
  const orphans = entries.filter((entry) => parentsOf(entry).some((id) => !left.has(id)));
  for (const ids of chunks(orphans.map(({ id }) => id)))
    await work.db.deleteFrom('trash').where('id', 'in', ids).execute();
  await forgetFiles(
    work,
    orphans.flatMap(({ fileKeys }) => JSON.parse(fileKeys ?? '[]') as string[]),
  );
}

/** Empties the trash of the rows that would have gone with a `parent` that is now gone for good, and of theirs in turn. */
export async function purgeOrphans(work: Work, parent: Entity, above: Entity[] = []): Promise<void> {
  if (above.includes(parent)) return;
  for (const { entity, field } of cascadingFrom(work.app, parent)) {
    await purgeChildren(work, parent, entity, field);
    await purgeOrphans(work, entity, [...above, parent]);
  }
}
