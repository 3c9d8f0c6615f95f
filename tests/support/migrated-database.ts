import { migrate } from '../../src/engine/server/store/migrate';
import { openStore } from '../../src/engine/server/store/open';
import { migrations } from '../../src/generated/migrations';
import { createDatabase } from './postgres';

let template;

async function makeTemplate() {
  const DATABASE_URL = await createDatabase();
  const store = openStore({ DATABASE_URL, DATA_DIR: '' }, () => undefined);
  await migrate(store, migrations).finally(() => store.close());
  return DATABASE_URL;
}

/** A new PostgreSQL database with empty tables. Copying one takes a fraction of the time of migrating it. */
export const migratedDatabase = async () => createDatabase(undefined, await (template ??= makeTemplate()));
