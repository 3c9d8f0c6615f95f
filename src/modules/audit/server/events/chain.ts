import { createHash, randomBytes } from 'node:crypto';
import {
  chunks,
  derivedColumns,
  derivedOf,
  insertAll,
  perApp,
  prepared,
  type App,
  type Columns,
  type Db,
  type DerivedKeys,
  type Recorded,
  type Stored,
} from 'haven-console/server';
import { sql } from 'kysely';

/** The part of an event that an erasure may rewrite. */
export type Personal = Pick<Stored<'systemEvent'>, 'user' | 'description' | 'ipaddress' | 'changes'>;

/** Salted, so that once a person is erased their name cannot be found again by guessing. */
export const digestOf = (salt: string | null, { user, description, ipaddress, changes }: Personal): string =>
  createHash('sha256')
    .update(JSON.stringify([salt, user, description, ipaddress, changes]))
    .digest('base64url');

export function chainedHash(keys: DerivedKeys, previous: string, link: Omit<Stored<'eventLink'>, 'hash'>): string {
  const { id, at, actorId, action, category, objectType, objectId, digest, subjectId } = link;
  // Left out where there is none, as it is in every link from before events had one.
  const subject = subjectId === null ? [] : [subjectId];
  return keys.sign(
    'event-chain',
    JSON.stringify([previous, id, at, actorId, action, category, objectType, objectId, digest, ...subject]),
  );
}

const derived = perApp((app) => derivedOf(app.entity('systemEvent').fields));

/** What an event is searched, sorted and filtered by. */
export const searchColumnsOf = (app: App, row: Columns): Columns => derivedColumns(derived(app), row);

const MAX_DESCRIPTION = 500;

/** Text that both databases give back exactly as it was digested. */
const storable = (text: string): string => text.slice(0, MAX_DESCRIPTION).replace(/[\0\p{Cs}]/gu, '\uFFFD');

export async function chainHead(db: Db): Promise<{ id: number; hash: string }> {
  const last = db.selectFrom('eventLink').select(['id', 'hash']).orderBy('id', 'desc').limit(1);
  return (await last.executeTakeFirst()) ?? { id: 0, hash: '' };
}

/** One statement, since every other commit waits for it. */
const ends = prepared((db) => {
  const last = (table: string, column: string) =>
    sql`(select ${sql.id(column)} from ${sql.id(table)} order by "id" desc limit 1)`;
  return db.selectNoFrom([
    last('eventLink', 'hash').$castTo<string | null>().as('hash'),
    last('eventLink', 'id').$castTo<number | null>().as('linkId'),
    last('systemEvent', 'id').$castTo<number | null>().as('eventId'),
  ]);
});

/** Numbers and chains the events. Commits take turns here, which keeps the chain in one line. */
export async function extendChain(db: Db, writes: Recorded[]): Promise<void> {
  const { app, afterCommit } = (writes.at(-1) as Recorded).work;
  const now = new Date().toISOString();
  const events = writes.flatMap(({ work, events, at = now }) => events.map((event) => ({ event, work, at })));
  const [end] = await ends(db);
  let hash = end?.hash ?? '';
  // A row that was planted beyond the chain must not stop every write. It stays, for verification to find.
  let id = Math.max(0, end?.linkId ?? 0, end?.eventId ?? 0);
  for (const chunk of chunks(events)) {
    const salts = randomBytes(16 * chunk.length);
    const [links, rows]: [Columns[], Columns[]] = [[], []];
    for (const [index, { event, work, at }] of chunk.entries()) {
      const { action, category, objectType = null, objectId = null, by = work.actor } = event;
      const salt = salts.toString('base64url', index * 16, index * 16 + 16);
      const personal: Personal = {
        user: by.name,
        description: storable(event.description),
        ipaddress: by.ip,
        changes: event.changes ? JSON.stringify(event.changes) : null,
      };
      const subjectId = event.subjectId ?? (objectType === 'user' ? objectId : null);
      const shared = { id: ++id, action, category, objectId, subjectId };
      const link = { ...shared, at, actorId: by.userId, objectType, digest: digestOf(salt, personal) };
      const row = { ...shared, ...personal, creatorId: by.userId, createdAt: at, performedOn: objectType };
      hash = chainedHash(app.keys.present, hash, link);
      links.push({ ...link, hash });
      rows.push({ ...row, updatedAt: at, salt, ...searchColumnsOf(app, row) });
    }
    await insertAll(db, 'eventLink', links);
    await insertAll(db, 'systemEvent', rows);
  }

  afterCommit(() => app.bus.publish('recorded', { entity: 'systemEvent', lastId: id }));
}
