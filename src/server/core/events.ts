import { createHash, randomBytes } from 'node:crypto';
import { derivedOf } from '../../contract/storage';
import { chunks, insertAll, type Stored } from '../store/database';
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
}

type Personal = Pick<Stored<'systemEvent'>, 'salt' | 'user' | 'description' | 'ipaddress' | 'changes'>;

/** Salted, so that once a person is erased their name cannot be found again by guessing. */
export const digestOf = ({ salt, user, description, ipaddress, changes }: Personal): string =>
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

/** Numbers and chains the events. The writer's lock, held until commit, keeps the chain in one line. */
export async function appendEvents({ app, actor, db, afterCommit }: Work, events: SystemEvent[]): Promise<void> {
  if (events.length === 0) return;
  const last = await db
    .selectFrom('eventLink')
    .select(['id', 'hash'])
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  let { id, hash } = last ?? { id: 0, hash: '' };
  const at = new Date().toISOString();
  for (const chunk of chunks(events)) {
    const salts = randomBytes(16 * chunk.length);
    const pairs = chunk.map(({ action, category, description, objectType = null, objectId = null, changes }, index) => {
      id += 1;
      const personal: Personal = {
        salt: salts.toString('base64url', index * 16, index * 16 + 16),
        user: actor.name,
        description,
        ipaddress: actor.ip,
        changes: changes ? JSON.stringify(changes) : null,
      };
      const link = {
        id,
        at,
        actorId: actor.userId,
        action,
        category,
        objectType,
        objectId,
        digest: digestOf(personal),
      };
      hash = chainedHash(app.keys, hash, link);
      const row = {
        id,
        creatorId: actor.userId,
        createdAt: at,
        updatedAt: at,
        action,
        category,
        performedOn: objectType,
        objectId,
        ...personal,
      };
      return { link: { ...link, hash }, row: { ...row, ...derivedColumns(DERIVED, row) } };
    });
    await insertAll(
      db,
      'eventLink',
      pairs.map(({ link }) => link),
    );
    await insertAll(
      db,
      'systemEvent',
      pairs.map(({ row }) => row),
    );
  }
  afterCommit(() => app.bus.publish('recorded', { lastId: id }));
}
