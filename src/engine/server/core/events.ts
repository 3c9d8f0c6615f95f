import { createHash, randomBytes } from 'node:crypto';
import { derivedOf } from '../../contract/storage';
import type { Actor } from '../access/actor';
import { chunks, insertAll, type Columns, type Db, type Stored } from '../store/database';
import { derivedColumns } from '../store/derived';
import { entityNamed } from '../../contract/entities';
import type { Keyring } from './keyring';
import type { Work } from './work';

/** A field's values around a change, or only the fact that it changed where they are secret. */
export type Change = { before: unknown; after: unknown } | { hidden: true };

export interface SystemEvent {
  action: string;
  category: string;
  description: string;
  objectType?: string;
  objectId?: number;
  changes?: Record<string, Change>;
  /** Who did it, if that is not the work's own actor. */
  by?: Pick<Actor, 'userId' | 'name' | 'ip'>;
  /** Runs in the same transaction, once all of its events are stored. */
  whenStored?(): Promise<void>;
}

/** The part of an event that an erasure may rewrite. */
export type Personal = Pick<Stored<'systemEvent'>, 'user' | 'description' | 'ipaddress' | 'changes'>;

/** Salted, so that once a person is erased their name cannot be found again by guessing. */
export const digestOf = (salt: string | null, { user, description, ipaddress, changes }: Personal): string =>
  createHash('sha256')
    .update(JSON.stringify([salt, user, description, ipaddress, changes]))
    .digest('base64url');

export function chainedHash(keys: Keyring, previous: string, link: Omit<Stored<'eventLink'>, 'hash'>): string {
  const { id, at, actorId, action, category, objectType, objectId, digest } = link;
  return keys.sign(
    'event-chain',
    JSON.stringify([previous, id, at, actorId, action, category, objectType, objectId, digest]),
  );
}

const DERIVED = derivedOf(entityNamed('systemEvent').fields);

/** What an event is searched, sorted and filtered by. */
export const searchColumnsOf = (row: Columns): Columns => derivedColumns(DERIVED, row);

const MAX_DESCRIPTION = 500;

/** Text that both databases give back exactly as it was digested. */
const storable = (text: string): string => text.slice(0, MAX_DESCRIPTION).replace(/[\0\p{Cs}]/gu, '\uFFFD');

export async function chainHead(db: Db): Promise<{ id: number; hash: string }> {
  const last = db.selectFrom('eventLink').select(['id', 'hash']).orderBy('id', 'desc').limit(1);
  return (await last.executeTakeFirst()) ?? { id: 0, hash: '' };
}

/** Numbers and chains the events. The writer's lock, held until commit, keeps the chain in one line. */
export async function appendEvents(work: Work, events: SystemEvent[], at = new Date().toISOString()): Promise<void> {
  if (events.length === 0) return;
  const { app, db } = work;
  let { id, hash } = await chainHead(db);
  // A row that was planted beyond the chain must not stop every write. It stays, for verification to find.
  const planted = db.selectFrom('systemEvent').select('id').where('id', '>', id).orderBy('id', 'desc').limit(1);
  id = (await planted.executeTakeFirst())?.id ?? id;
  for (const chunk of chunks(events)) {
    const salts = randomBytes(16 * chunk.length);
    const [links, rows]: [Columns[], Columns[]] = [[], []];
    for (const [index, event] of chunk.entries()) {
      const { action, category, objectType = null, objectId = null, by = work.actor } = event;
      const salt = salts.toString('base64url', index * 16, index * 16 + 16);
      const personal: Personal = {
        user: by.name,
        description: storable(event.description),
        ipaddress: by.ip,
        changes: event.changes ? JSON.stringify(event.changes) : null,
      };
      const shared = { id: ++id, action, category, objectId };
      const link = { ...shared, at, actorId: by.userId, objectType, digest: digestOf(salt, personal) };
      const row = { ...shared, ...personal, creatorId: by.userId, createdAt: at, performedOn: objectType };
      hash = chainedHash(app.keys, hash, link);
      links.push({ ...link, hash });
      rows.push({ ...row, updatedAt: at, salt, ...searchColumnsOf(row) });
    }
    await insertAll(db, 'eventLink', links);
    await insertAll(db, 'systemEvent', rows);
  }
  for (const { whenStored } of events) if (whenStored) await whenStored();
  work.afterCommit(() => app.bus.publish('recorded', { lastId: id }));
}
