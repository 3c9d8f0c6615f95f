import { hasRivals, held, type Db } from 'haven-console/server';

/** In a write: an account's logins, links and second factors change under its row, as its own fields do. */
export async function holdAccount(db: Db, userId: number): Promise<void> {
  if (hasRivals(db)) await held(db, db.selectFrom('user').select('id').where('id', '=', userId)).execute();
}
