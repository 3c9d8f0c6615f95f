/** A row that is deleted or handed over no longer says who reached it, so its former place is published. */
import type { Catalog, Entity } from '../../../contract/catalog';
import { PUBLISHED_AT } from '../../../contract/publication';
import { placingColumns } from '../../access/audience';
import type { Work } from '../../core/work';
import type { Rules } from '../../resource/rules';
import { chunks, type Columns } from '../../store/database';

declare module '../../core/bus' {
  interface Topics {
    /** The placing columns of rows, as they were and, if they moved, as they are. */
    moved: { entity: string; places: Columns[] };
  }
}

/** By `afterCommit`, which a transaction keeps when its work is copied for another actor. */
const gathered = new WeakMap<Work['afterCommit'], Map<string, Columns[]>>();

function placesIn({ app, afterCommit }: Work, name: string): Columns[] {
  const byEntity = gathered.get(afterCommit) ?? new Map<string, Columns[]>();
  if (!gathered.has(afterCommit))
    afterCommit(() => {
      for (const [entity, all] of byEntity)
        for (const places of chunks(all)) app.bus.publish('moved', { entity, places });
    });
  const places = byEntity.get(name) ?? [];
  gathered.set(afterCommit, byEntity.set(name, places));
  return places;
}

function rulesOn({ access }: Catalog, entity: Entity): Rules {
  const columns = placingColumns(access, entity);
  const placeOf = (row: Columns): Columns =>
    Object.fromEntries([...columns, ...(entity.drafts ? [PUBLISHED_AT] : [])].map((name) => [name, row[name]]));
  return {
    entity: entity.name,
    importsInSteps: true,
    afterWrite({ work, previous, row }) {
      if (previous && columns.some((name) => previous[name] !== row[name]))
        placesIn(work, entity.name).push(placeOf(previous), placeOf(row));
    },
    afterDelete: ({ work, row }) => void placesIn(work, entity.name).push(placeOf(row)),
  };
}

export const scopedEntities = ({ entities }: Catalog): Entity[] => Object.values(entities).filter(({ scope }) => scope);

export const departures = (catalog: Catalog): Rules[] =>
  scopedEntities(catalog).map((entity) => rulesOn(catalog, entity));
