import { isPublished } from '../../../contract/publication';
import { circlesOfRows } from '../../access/audience';
import type { App } from '../../core/app';
import type { Feature } from '../../core/feature';
import { announce, EVERYONE, type News } from './announce';
import { departures, scopedEntities } from './departures';
import { announceDue } from './due';

/** A burst of writes becomes one message. */
const GATHER_MS = 250;

/** Returns a function that gives the news of an entity to add to. */
function gatherer(app: App): (entity: string, areDrafts?: boolean) => News {
  const gathered = new Map<string, News>();
  return (entity, areDrafts = false) => {
    const key = `${entity} ${areDrafts}`;
    const known = gathered.get(key);
    if (known) return known;
    const news: News = { areDrafts, ids: new Set(), formerPlaces: [], upset: new Set() };
    gathered.set(key, news);
    const tell = async (): Promise<void> => {
      gathered.delete(key);
      await announce(app, app.entity(entity), news);
    };
    const report = (err: unknown): void => app.log.error({ err, entity }, 'a change was not announced');
    setTimeout(() => void tell().catch(report), GATHER_MS).unref();
    return news;
  };
}

/** Tells open consoles what to read again. The message holds no row: the read path decides what they get. */
export const live: Feature = {
  rulesFrom: departures,
  jobs: [{ name: 'scheduled-rows', everySeconds: 30, run: announceDue }],
  async start(app) {
    const newsOf = gatherer(app);
    app.bus.subscribe('changed', ({ entity, ids, areDrafts }) => {
      if (!ids) newsOf(entity, areDrafts).upset.add(EVERYONE);
      for (const id of ids ?? []) newsOf(entity, areDrafts).ids.add(id);
    });
    app.bus.subscribe('moved', async ({ entity, places }) => {
      for (const place of places) newsOf(entity, !isPublished(app.entity(entity), place)).formerPlaces.push(place);
      const { name, scope } = app.entity(entity);
      if (scope?.owner !== 'id') return;
      // Whoever loses or gains a person does so with all that is theirs.
      const circles = (await circlesOfRows(app, app.entity(name), places)).flat();
      for (const owned of scopedEntities(app.catalog))
        if (owned.name !== name && (owned.scope?.owner ?? owned.scope?.via))
          for (const circle of circles) newsOf(owned.name).upset.add(circle);
    });
    app.bus.subscribe('reachChanged', ({ entities }) => entities.forEach((name) => newsOf(name).upset.add(EVERYONE)));
    app.bus.subscribe('recorded', ({ entity }) => newsOf(entity).upset.add(EVERYONE));
  },
};
