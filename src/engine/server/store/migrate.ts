import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { isDraft, type Migration } from '../../contract/storage';
import { StoredSchema } from '../../contract/stored-schema';
import { DerivedKeys } from '../core/derived-keys';
import { DATA_KEY, keptSeries } from '../core/keyring';
import { StartupError } from '../core/startup-error';
import { DataKeys } from '../sealing/data-keys';
import { untyped, type Db, type Store } from './database';
import { keepCountsInParts } from './kept-counts';
import { Upgrade } from './upgrade/upgrade';

const checksumOf = ({ steps }: Migration): string => createHash('sha256').update(JSON.stringify(steps)).digest('hex');

export type Applied = { name: string; checksum: string };

/** Refuses a database, or a backup of one, whose migrations are not this program's. */
export function knownMigrations(applied: Applied[], migrations: Migration[], holder = 'database'): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartupError(
        `The ${holder} is newer than this program, which does not know its migration ${name}. Upgrade the program.`,
      );
    }
    if (checksumOf(known) !== checksum)
      throw new StartupError(`The migration ${name} was changed after this ${holder} applied it.`);
  }
  return migrations.filter((migration) => applied.some(({ name }) => name === migration.name));
}

/** It makes its table if need be, so call it inside a transaction. */
export async function appliedMigrations(db: Db): Promise<Applied[]> {
  await sql`create table if not exists "migration" ("name" text primary key, "checksum" text, "appliedAt" text)`.execute(
    db,
  );
  const applied = untyped(db).selectFrom('migration').select(['name', 'checksum']);
  return (await applied.orderBy('appliedAt').orderBy('name').execute()) as Applied[];
}

/** When this database was made, or restored. */
export async function madeAt(db: Db): Promise<Date> {
  const first = untyped(db).selectFrom('migration').select('appliedAt').orderBy('appliedAt').limit(1);
  return new Date((await first.executeTakeFirstOrThrow()).appliedAt as string);
}

/** In the order in which this database met them, which on a branch is not that of their names. */
function schemaAfter(applied: Applied[], known: Migration[]): StoredSchema {
  const schema = new StoredSchema();
  for (const { name } of applied)
    for (const step of known.find((migration) => migration.name === name)?.steps ?? []) schema.apply(step);
  return schema;
}

/** A draft drops without asking, and is replaced at the next change, so it is for new databases alone. */
function refuseDraft(pending: Migration[]): void {
  const draft = pending.find(({ name }) => isDraft(name));
  if (!draft) return;
  throw new StartupError(
    `The migration ${draft.name} is a draft of \`npm run dev\`, and is not applied to stored data. Run \`npm run generate\`.`,
  );
}

const failed =
  (migrations: Migration[]) =>
  (cause: Error): never => {
    if (cause instanceof StartupError) throw cause;
    const names = migrations.map(({ name }) => name).join(' or ');
    throw new StartupError(`The migration ${names} failed, and nothing was changed: ${cause.message}`, { cause });
  };

export interface MigrateOptions {
  beforeUpgrade?(next: Migration): Promise<void>;
  /** The secret key, which a change to a sealed field needs. */
  secretIn?(db: Db): Promise<string | undefined>;
}

async function dataKeysIn(db: Db, schema: StoredSchema, { secretIn }: MigrateOptions): Promise<DataKeys> {
  const secret = schema.tables.has('keyring') ? await secretIn?.(db) : undefined;
  return new DataKeys(secret === undefined ? [] : await keptSeries(db, new DerivedKeys(secret), DATA_KEY));
}

/** Applies every migration that the database lacks. One from another branch may be older than the last. */
export async function migrateWithin(
  db: Db,
  dialect: Store['dialect'],
  migrations: Migration[],
  options: MigrateOptions = {},
): Promise<void> {
  // PostgreSQL will not alter a table that has deferred checks waiting.
  if (dialect === 'postgres') await sql`set constraints all immediate`.execute(db);
  const applied = await appliedMigrations(db);
  const known = knownMigrations(applied, migrations);
  if (dialect === 'postgres') await keepCountsInParts(db);
  const pending = migrations.filter((migration) => !known.includes(migration));
  if (!pending[0]) return;
  if (applied.length > 0) {
    refuseDraft(pending);
    await options.beforeUpgrade?.(pending[0]);
  }
  const schema = schemaAfter(applied, known);
  const upgrade = new Upgrade(db, dialect, schema, await dataKeysIn(db, schema, options));
  for (const migration of pending) {
    for (const step of migration.steps) await upgrade.take(step).catch(failed([migration]));
    const row = { name: migration.name, checksum: checksumOf(migration), appliedAt: new Date().toISOString() };
    await untyped(db).insertInto('migration').values(row).execute();
  }
  await upgrade.finish().catch(failed(pending));
}

/** In one transaction, which also makes servers that start together take turns. */
export const migrate = (store: Store, migrations: Migration[], options?: MigrateOptions): Promise<void> =>
  store.transaction((db) => migrateWithin(db, store.dialect, migrations, options));
