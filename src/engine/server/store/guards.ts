/** For code that both reads and writes call. Outside a write, and where writes run one at a time, these do nothing. */
import type { Db } from './database';
import { turnOf } from './turn';

interface Lockable<Query> {
  forNoKeyUpdate(): Query;
  forShare(): Query;
  forKeyShare(): Query;
}

export const hasRivals = (db: Db): boolean => turnOf(db)?.hasRivals ?? false;

/** `work.guard`, for a function that has only the connection. */
export const guardIn = async (db: Db, name: string, ...ids: (string | number)[]): Promise<void> =>
  turnOf(db)?.guard(name, ids);

/** No other write changes, deletes or holds the rows that the query finds, until this one commits. */
export const held = <Query extends Lockable<Query>>(db: Db, query: Query): Query =>
  hasRivals(db) ? query.forNoKeyUpdate() : query;

/** No other write changes the rows that the query finds, but any number may rely on them. */
export const steady = <Query extends Lockable<Query>>(db: Db, query: Query): Query =>
  hasRivals(db) ? query.forShare() : query;

/** Others may change the rows that the query finds, but not delete them. */
export const pinned = <Query extends Lockable<Query>>(db: Db, query: Query): Query =>
  hasRivals(db) ? query.forKeyShare() : query;
