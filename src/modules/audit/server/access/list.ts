/** Who else has seen, taken or changed one person's data. */
import {
  entityNameNow,
  idsAbout,
  isWatched,
  listingText,
  sortKey,
  SYSTEM,
  type App,
  type Entity,
  type Reader,
  type Schemas,
  type Stored,
  type Tables,
} from 'haven-console/server';
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';

export type Access = Schemas['DataAccess'];

export interface Period {
  from?: string;
  to?: string;
}

type Events = SelectQueryBuilder<Tables, 'systemEvent', object>;

const READINGS = ['read', 'export', 'share', 'download'];
const CHANGES = ['create', 'update', 'delete', 'restore'];

/** An export of all that is held is about the account, and unlike a list's export it has the account's id. */
const isOfEverything = ({ action, performedOn, objectId }: Stored<'systemEvent'>): boolean =>
  action === 'export' && performedOn === 'user' && objectId !== null;

const watchedIn = ({ catalog }: App): Entity[] =>
  Object.values(catalog.entities).filter((entity) => isWatched(catalog, entity));

/** An event from before events named their subject is found through its row, until that is gone for good. */
export function eventsAbout(reader: Reader, people: number[]): Expression<SqlBool> {
  const events = reader.db.selectFrom('systemEvent').select('id');
  const ids = watchedIn(reader.app).reduce(
    (found, entity) => {
      const names = [entity.name, ...(entity.renamedFrom ?? [])].map(sortKey);
      const onRows = events.where('objectId', 'in', idsAbout(reader, entity, people));
      // Not `is null`, for which SQLite would take the subject's index and read nearly every event.
      return found.union(
        onRows.where('performedOn__key', 'in', names).where(sql<SqlBool>`coalesce("subjectId", 0) = 0`),
      );
    },
    events.where('subjectId', 'in', people),
  );
  return sql`"systemEvent"."id" in ${ids}`;
}

export function accessTo(reader: Reader, personId: number, { from, to }: Period): Events {
  const inUtc = (time: string): string => new Date(time).toISOString();
  return (
    reader.db
      .selectFrom('systemEvent')
      .where(eventsAbout(reader, [personId]))
      .where(({ or, eb }) => or([eb('creatorId', '!=', personId), eb('creatorId', 'is', null)]))
      // A change without a name is the person's own, as at sign-up.
      .where(({ or, and, eb }) =>
        or([
          eb('action', 'in', READINGS),
          and([eb('action', 'in', CHANGES), or([eb('creatorId', 'is not', null), eb('user', '!=', SYSTEM.name)])]),
        ]),
      )
      .$if(from !== undefined, (query) => query.where('createdAt', '>=', inUtc(from as string)))
      .$if(to !== undefined, (query) => query.where('createdAt', '<=', inUtc(to as string)))
  );
}

export async function countOf({ app }: Reader, events: Events): Promise<number> {
  const counting = events.select(({ fn }) => fn.countAll<number>().as('count'));
  return (await app.store.slowly(counting.compile()))[0]?.count ?? 0;
}

/** Newest first. Where a reader was is that reader's own data, so only those who may read the trail are told. */
export async function accessesIn(
  { app }: Reader,
  personId: number,
  events: Events,
  withAddress: boolean,
): Promise<Access[]> {
  const listings = new Map(watchedIn(app).map((entity) => [listingText(app, entity, personId), entity.name]));
  return (await app.store.slowly(events.selectAll().orderBy('id', 'desc').compile())).map((event) => {
    const listed = listings.get(event.description);
    return {
      id: event.id,
      createdAt: event.createdAt,
      user: event.user,
      action: event.action,
      entity: isOfEverything(event)
        ? null
        : (listed ?? (event.performedOn && entityNameNow(app.catalog, event.performedOn))),
      recordId: listed || isOfEverything(event) ? null : event.objectId,
      ipaddress: withAddress ? event.ipaddress : null,
    };
  });
}
