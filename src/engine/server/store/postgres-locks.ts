/** The advisory locks of an installation, and how a server that has frozen is made to give them up. */
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { WRITE_WAIT_MS, type Db } from './database';
import type { Guard } from './transaction';

const WRITER_LOCK = 0x48_61_76_65;
export const NAMED_LOCKS = 0x48_61_76_66;

/** Whoever holds a lock says something at least once a second. */
const FROZEN_AFTER = `interval '12 seconds'`;

const HOLDERS = `pg_locks join pg_stat_activity using (pid)
  where locktype = 'advisory' and granted and datname = current_database()`;
const OF_WRITER = `(classid = 0 and objid = ${WRITER_LOCK})`;

const silentFor = (interval: string): string =>
  `(wait_event_type is not distinct from 'Client' and state_change < now() - ${interval})`;

/** A frozen process keeps its connections open, so PostgreSQL would wait for it for ever. */
export const END_FROZEN_HOLDERS = `select pg_terminate_backend(pid) from ${HOLDERS}
  and (${OF_WRITER} or classid = ${NAMED_LOCKS}) and usename = current_user and ${silentFor(FROZEN_AFTER)}`;

export const WRITER_LOCKS = {
  shared: `select pg_advisory_xact_lock_shared(${WRITER_LOCK})`,
  alone: `select pg_advisory_xact_lock(${WRITER_LOCK})`,
};

export const TRY_ALONE = `select pg_try_advisory_xact_lock(${WRITER_LOCK}) as "granted"`;

export const COMMIT_LOCK = `select pg_advisory_xact_lock(${WRITER_LOCK + 2})`;

/** Hashed here, so that an id such as an address reaches no log of the database. */
const keyOf = (...parts: string[]): string =>
  `'${createHash('sha256').update(JSON.stringify(parts)).digest().readBigInt64BE()}'::bigint`;

/** Whoever wants some ids shares their name, and takes them in the one order that all use. */
export function guardLocks({ name, ids }: Guard): string {
  if (!ids) return `select pg_advisory_xact_lock(${keyOf(name)})`;
  const each = ids.map((id) => `pg_advisory_xact_lock(${keyOf(name, id)})`).sort();
  return `select pg_advisory_xact_lock_shared(${keyOf(name)}), ${each.join(', ')}`;
}

const WRITER_AT_WORK = `select 1 from ${HOLDERS} and ${OF_WRITER} and wait_event_type is distinct from 'Lock'
  and xact_start > now() - interval '${WRITE_WAIT_MS} milliseconds' and not ${silentFor(`interval '1.5 seconds'`)}`;

export const isWriterAtWork = async (db: Db): Promise<boolean> =>
  (await sql.raw(WRITER_AT_WORK).execute(db)).rows.length > 0;
