/** A caller's restore. What went with the row follows it: at once if that is little, and else in a task that hides it. */
import type { Entity } from '../../contract/catalog';
import { withEntityNow, withFieldNow } from '../../contract/former-names';
import { isRefusal } from '../core/failure';
import type { Reader, Work } from '../core/work';
import type { Stored } from '../store/database';
import { startTask, type TaskKind } from '../tasks';
import { AT_ONCE } from '../tasks/piecework';
import { cascadeOf } from './cascade';
import { guardTrash } from './guards';
import { abandonRemoval, removalNow, removeAll, type Removal, type Root } from './long-delete';
import { descentsFrom } from './orphans';
import { restoreEntry, tryToBringBack } from './restore';
import { referrersOf } from './remove';
import { idsIn } from './rows';
import { valuesOf } from './trash';
import { keepLinks, linksIn, restoreLinks, type Links } from './trash-links';
import { findInTrash } from './trash-list';

type Entry = Stored<'trash'>;
type Named = Pick<Entry, 'id' | 'recordId'>;

/** What is still to come back: links to one row, or the rows that went with some, from after an id on. */
type Pending =
  | { links: Links; to: Pick<Entry, 'entity' | 'recordId'> }
  | { entity: string; field: string; parents: Named[]; after: number };

/** For each `<entity>.<field>`, the entries in the trash by the id that they point at. */
type Children = Map<string, Map<number, Pick<Entry, 'id' | 'recordId' | 'cascaded'>[]>>;

/** As many entries as a write reads through to find a row's children. */
const READ_AT_ONCE = 1000;

async function findChildren({ app, db }: Reader, root: Entity, breathe?: () => Promise<void>): Promise<Children> {
  const children: Children = new Map();
  for (const { entity, field } of descentsFrom(app, root)) {
    const key = `${entity.name}.${field.name}`;
    if (children.has(key)) continue;
    const byParent: NonNullable<ReturnType<Children['get']>> = new Map();
    children.set(key, byParent);
    const stored = db.selectFrom('trash').where('entity', '=', entity.name).orderBy('recordId').limit(READ_AT_ONCE);
    for (let after: number | undefined = 0; after !== undefined;) {
      await breathe?.();
      const page = stored.select(['id', 'recordId', 'cascaded', 'content']);
      const entries: Pick<Entry, 'id' | 'recordId' | 'cascaded' | 'content'>[] = await page
        .where('recordId', '>', after)
        .execute();
      for (const { content, ...entry } of entries)
        for (const parentId of idsIn(valuesOf(entity, { content })[field.name]))
          if (!byParent.get(parentId)?.push(entry)) byParent.set(parentId, [entry]);
      after = entries[READ_AT_ONCE - 1]?.recordId;
    }
  }
  return children;
}

/** What a cascade took along, and not what was deleted by itself. */
function wentWith(children: Children, { entity, field, parents, after }: Exclude<Pending, { links: Links }>): Named[] {
  const byParent = children.get(`${entity}.${field}`);
  const found = parents.flatMap((parent) =>
    // An entry without the mark went along if it entered the trash after its parent.
    (byParent?.get(parent.recordId) ?? []).filter(
      (entry) => entry.recordId > after && (entry.cascaded ?? entry.id > parent.id),
    ),
  );
  return found.sort((a, b) => a.recordId - b.recordId);
}

/** The reverse of a delete's order: a link to a child may need the link to its parent. */
function following({ app }: Reader, parent: Entity, entries: Entry[]): Pending[] {
  if (entries.length === 0) return [];
  const parents = entries.map(({ id, recordId }) => ({ id, recordId }));
  const cascading = referrersOf(app, parent).filter(({ field }) => field.reference?.onDelete === 'cascade');
  return [
    ...entries.flatMap((entry) =>
      linksIn(entry).map((links) => ({ links, to: { entity: entry.entity, recordId: entry.recordId } })),
    ),
    ...cascading.map(({ entity, field }) => ({ entity: entity.name, field: field.name, parents, after: 0 })),
  ];
}

/** Brings back about `size` rows and links, and gives what is pending after that. */
async function restoreSome(
  work: Work,
  given: Pending[],
  children: Children,
  size: number,
): Promise<{ pending: Pending[]; count: number }> {
  await guardTrash(work);
  const pending = [...given];
  let count = 0;
  while (count < size && pending.length > 0) {
    const next = pending.shift() as Pending;
    if ('links' in next) {
      const ids = next.links.ids.slice(0, size - count);
      await restoreLinks(work, next.to, { ...next.links, ids });
      const rest = next.links.ids.slice(ids.length);
      if (rest.length > 0) pending.unshift({ ...next, links: { ...next.links, ids: rest } });
      count += ids.length;
      continue;
    }
    const entity = work.app.entity(next.entity);
    // An entity with a trash of its own has rules that expect one row to come back at a time.
    const some = wentWith(children, next).slice(0, entity.trash ? 1 : size - count);
    const last = some.at(-1);
    if (!last) continue;
    const ids = some.map(({ id }) => id);
    const entries = await work.db.selectFrom('trash').selectAll().where('id', 'in', ids).orderBy('recordId').execute();
    const back = await tryToBringBack(work, entity, entries);
    pending.unshift(...following(work, entity, back), { ...next, after: last.recordId });
    count += some.length;
  }
  return { pending, count };
}

interface Restoring extends Removal {
  pending: Pending[];
  count: number;
}

export const longRestore: TaskKind<Root & Pick<Entry, 'deletedAt' | 'deletedBy' | 'cascaded'>, Restoring> = {
  name: 'restore',
  renamed(catalog, input, state) {
    const pending = state.pending.map((next) =>
      'links' in next
        ? { links: withFieldNow(catalog, next.links), to: withEntityNow(catalog, next.to) }
        : withFieldNow(catalog, next),
    );
    return { input: withEntityNow(catalog, input), state: { ...state, ...removalNow(catalog, state), pending } };
  },
  async run(task) {
    const children = await findChildren(task, task.app.entity(task.input.entity), () => task.breathe());
    while (task.state.pending.length > 0)
      await task.step(async (work) => {
        const some = await restoreSome(work, task.state.pending, children, task.size);
        const count = task.state.count + some.count;
        // Rows further down are found only as their parents come back, so the total may grow.
        const ahead = some.pending.map((next) => ('links' in next ? next.links.ids : wentWith(children, next)).length);
        const total = ahead.reduce((sum, more) => sum + more, count);
        return { state: { pending: some.pending, count }, done: count, total };
      });
  },
  /** All goes back to the trash, and waits there as long as it would have. */
  async undo(task) {
    const { entity, id, ...asItWas } = task.input;
    try {
      await removeAll(task, await cascadeOf(task, task.app.entity(entity), [id]));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return task.finish((work) => abandonRemoval(work, task.input, task.state));
    }
    await task.finish(async ({ app, db }) => {
      await db.updateTable('trash').set(asItWas).where('entity', '=', entity).where('recordId', '=', id).execute();
      for (const next of task.state.pending)
        if ('links' in next) await keepLinks(db, app.entity(next.to.entity), next.to.recordId, next.links);
    });
  },
};

async function isQuickToSearch({ app, db }: Work, root: Entity): Promise<boolean> {
  const names = descentsFrom(app, root).map(({ entity }) => entity.name);
  if (names.length === 0) return true;
  const beyond = db.selectFrom('trash').select('id').where('entity', 'in', names).limit(1).offset(READ_AT_ONCE);
  return !(await beyond.executeTakeFirst());
}

/** Needs the permission to create the row. Call it through `writeToTheEnd`. */
export async function restoreRecord(work: Work, entity: Entity, id: number): Promise<void> {
  await guardTrash(work);
  const entry = await findInTrash(work, entity, id);
  await restoreEntry(work, entity, entry);
  let state: Restoring = { pending: following(work, entity, [entry]), count: 0 };
  if (await isQuickToSearch(work, entity))
    state = await restoreSome(work, state.pending, await findChildren(work, entity), AT_ONCE);
  if (state.pending.length === 0) return;
  const { deletedAt, deletedBy, cascaded } = entry;
  const input = { entity: entity.name, id, deletedAt, deletedBy, cascaded };
  await startTask(work, longRestore, {
    input,
    state,
    entity: entity.name,
    hidden: [{ entity: entity.name, ids: [id] }],
  });
}
