/** Rows that a task is still bringing or taking away. Each server keeps the list in memory, so a read costs no more. */
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Entity } from '../../contract/catalog';
import { withEntityNow } from '../../contract/former-names';
import { joinTable } from '../../contract/storage';
import { perApp, type App } from '../core/app';
import type { Reader } from '../core/work';

/** A few rows. Those that a delete of them would cascade to are hidden too. */
export interface Hidden {
  entity: string;
  ids: number[];
}

type Viewer = Pick<Reader, 'app' | 'taskId'>;

const known = perApp(() => ({ byTask: new Map<number, Hidden[]>(), changes: 0 }));

export const hiddenBy = (app: App, taskId: number): Hidden[] => known(app).byTask.get(taskId) ?? [];

export function noteHidden(app: App, taskId: number, hidden: Hidden[]): void {
  const list = known(app);
  list.changes++;
  if (hidden.length > 0) list.byTask.set(taskId, hidden);
  else list.byTask.delete(taskId);
}

/** For a server that starts, or may have missed a message. */
export async function loadHidden(app: App): Promise<void> {
  const list = known(app);
  const before = list.changes;
  const running = app.store.db.selectFrom('task').select(['id', 'hidden']).where('status', '=', 'running');
  const tasks = await running.where('hidden', 'is not', null).execute();
  // A message that came meanwhile may be newer than what was read.
  if (list.changes !== before) return loadHidden(app);
  const hiddenIn = (stored: string): Hidden[] =>
    (JSON.parse(stored) as Hidden[]).map((rows) => withEntityNow(app.catalog, rows));
  list.byTask = new Map(tasks.map(({ id, hidden }) => [id, hiddenIn(hidden as string)]));
}

const hiddenFrom = ({ app, taskId }: Viewer): Hidden[] =>
  [...known(app).byTask].flatMap(([id, hidden]) => (id === taskId ? [] : hidden));

/** Whether a task names this very row. */
export const isHidden = (viewer: Viewer, entity: string, id: number | null): boolean =>
  id !== null && hiddenFrom(viewer).some((rows) => rows.entity === entity && rows.ids.includes(id));

const isAmong = (id: Expression<unknown>, rows: Hidden): Expression<SqlBool> =>
  sql`${id} in (${sql.join([0, ...rows.ids].map((each) => sql.lit(each)))})`;

const anyOf = (ways: Expression<SqlBool>[]): Expression<SqlBool> | undefined =>
  ways.length > 0 ? sql<SqlBool>`(${sql.join(ways, sql` or `)})` : undefined;

const named = (all: Hidden[], entity: string, id: Expression<unknown>): Expression<SqlBool>[] =>
  all.filter((rows) => rows.entity === entity).map((rows) => isAmong(id, rows));

/** The ways in which a row goes with a hidden one. A circle of references is followed once. */
function inherited(app: App, all: Hidden[], entity: Entity, below: Entity[]): Expression<SqlBool>[] {
  if (below.includes(entity)) return [];
  return entity.fields.flatMap(({ name, kind, reference, virtual }) => {
    if (reference?.onDelete !== 'cascade' || virtual) return [];
    const parent = app.entity(reference.entity);
    const pointer = kind === 'reference' ? sql.id(entity.name, name) : sql.id('targetId');
    const further = anyOf(inherited(app, all, parent, [...below, entity]));
    const ways = named(all, parent.name, pointer);
    if (further) ways.push(sql`${pointer} in (select "id" from ${sql.id(parent.name)} where ${further})`);
    if (kind === 'reference' || ways.length === 0) return ways;
    const links = sql.id(joinTable(entity.name, name));
    return [sql<SqlBool>`${sql.id(entity.name, 'id')} in (select "ownerId" from ${links} where ${anyOf(ways)})`];
  });
}

/** The rows of `entity` that no other task hides. Nothing when that is all of them, as it nearly always is. */
export function notHidden(viewer: Viewer, entity: Entity): Expression<SqlBool> | undefined {
  if (known(viewer.app).byTask.size === 0) return undefined;
  const all = hiddenFrom(viewer);
  const own = named(all, entity.name, sql.id(entity.name, 'id'));
  const hidden = anyOf([...own, ...inherited(viewer.app, all, entity, [])]);
  return hidden && sql<SqlBool>`${hidden} is not true`;
}

/** The entities whose lists change when these rows are hidden or shown. */
export function entitiesUnder(app: App, hidden: Hidden[]): string[] {
  const names = new Set(hidden.map(({ entity }) => entity));
  for (const parent of names)
    for (const { name, fields } of Object.values(app.catalog.entities))
      if (fields.some(({ reference }) => reference?.entity === parent && reference.onDelete === 'cascade'))
        names.add(name);
  return [...names];
}
