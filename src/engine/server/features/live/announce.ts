import type { Entity } from '../../../contract/catalog';
import { allows } from '../../../contract/permissions';
import { seesDrafts } from '../../../contract/publication';
import { LIST_CHANGED, type ListChange } from '../../../contract/socket';
import type { Actor } from '../../access/actor';
import { circlesOfActor, circlesOfRows, placesOf, type Circle } from '../../access/audience';
import type { App } from '../../core/app';
import { memo } from '../../core/memo';
import { readerFor } from '../../core/work';
import { everyRow, existingIds, withDrafts } from '../../resource/read';
import { chunks, type Columns } from '../../store/database';
import { hasConnections, sendToEach } from '../socket';

/** What has happened to one entity's rows since it was last announced. */
export interface News {
  /** The rows were drafts before and after, so readers hear nothing. */
  areDrafts: boolean;
  ids: Set<number>;
  formerPlaces: Columns[];
  /** Any row may have changed for these circles, or for all. */
  upset: Set<Circle | typeof EVERYONE>;
}

export const EVERYONE = 'everyone';

/** Beyond this, a message names no rows. */
const MAX_IDS = 200;

async function idsByCircle(app: App, entity: Entity, news: News): Promise<Map<Circle, Set<number>>> {
  const found = new Map<Circle, Set<number>>();
  if (!entity.scope || news.upset.has(EVERYONE)) return found;
  const places = [...news.formerPlaces];
  for (const ids of chunks([...news.ids])) places.push(...(await placesOf(app, entity, ids)));
  for (const rows of chunks(places))
    for (const [index, circles] of (await circlesOfRows(app, entity, rows)).entries())
      for (const circle of circles) found.set(circle, (found.get(circle) ?? new Set()).add(rows[index]?.id as number));
  return found;
}

/** Without the right to read, an account still hears of the rows that it may edit as its own. */
function asListener(actor: Actor, entity: Entity, { areDrafts }: News): Actor | undefined {
  if (allows(actor, `${entity.module}.read`) && (!areDrafts || seesDrafts(actor, entity))) return actor;
  return entity.ownerEdits && { ...actor, scope: 'own' };
}

/** A feature's rules may narrow a reach further. Rows that are gone cannot be asked about, so they go unnamed. */
async function withinRules(app: App, actor: Actor, entity: Entity, ids: number[]): Promise<ListChange | undefined> {
  // A row that has just become a draft must leave its readers' lists.
  const rows = withDrafts(readerFor(app, actor), entity);
  if (!rows.toOperationNode().where) return { entity: entity.name, ids };
  const reached = await existingIds(rows, ids);
  if (reached.size === ids.length) return { entity: entity.name, ids };
  if ((await existingIds(everyRow(app.store.db, entity), ids)).size < ids.length) return { entity: entity.name };
  return reached.size > 0 ? { entity: entity.name, ids: [...reached] } : undefined;
}

/** Who is concerned is found from the rows, so a socket that cannot see them costs no query. */
export async function announce(app: App, entity: Entity, news: News): Promise<void> {
  if (!hasConnections(app)) return;
  const byCircle = await idsByCircle(app, entity, news);
  const allIds = [...news.ids];

  function concernOf(actor: Actor): number[] | 'any' | undefined {
    const listener = asListener(actor, entity, news);
    if (!listener) return undefined;
    if (news.upset.has(EVERYONE)) return 'any';
    if (!entity.scope || listener.scope === 'all') return allIds.length > 0 ? allIds : undefined;
    const circles = circlesOfActor(listener);
    if (circles.some((circle) => news.upset.has(circle))) return 'any';
    const ids = circles.flatMap((circle) => [...(byCircle.get(circle) ?? [])]);
    return ids.length > 0 ? [...new Set(ids)] : undefined;
  }

  const departed = new Set(news.formerPlaces.map(({ id }) => id));
  async function changeFor(actor: Actor): Promise<ListChange | undefined> {
    const ids = concernOf(actor);
    if (!ids) return undefined;
    if (ids === 'any' || ids.length > MAX_IDS) return { entity: entity.name };
    return ids.some((id) => departed.has(id)) ? { entity: entity.name, ids } : withinRules(app, actor, entity, ids);
  }

  // One verdict for each login, however many tabs it has open.
  const verdicts = memo<Promise<ListChange | undefined>>(Infinity);
  await sendToEach(
    app,
    async (actor) => {
      const data = await verdicts(String(actor.loginId), () => changeFor(actor));
      return data && { type: LIST_CHANGED, data };
    },
    (actor) => concernOf(actor) !== undefined,
  );
}
