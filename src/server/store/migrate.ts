import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Derived, Migration } from '../../contract/storage';
import { StartupError } from '../core/startup-error';
import { untyped, type Db, type Store } from './database';
import { derivedColumns } from './derived';
import { closingStatementsOf, statementsOf } from './statements';

const checksumOf = ({ steps }: Migration): string => createHash('sha256').update(JSON.stringify(steps)).digest('hex');

async function deriveAgain(db: Db, table: string, derived: Derived): Promise<void> {
  for (let after = 0; ;) {
    const rows = await untyped(db)
      .selectFrom(table)
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(1000)
      .execute();
    if (rows.length === 0) return;
    for (const row of rows) {
      after = row.id as number;
      await untyped(db).updateTable(table).set(derivedColumns(derived, row)).where('id', '=', after).execute();
    }
  }
}

async function apply(db: Db, dialect: Store['dialect'], migration: Migration): Promise<void> {
  const run = async (statements: string[]): Promise<void> => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };
  for (const step of migration.steps) {
    await run(statementsOf(dialect, step));
    if (step.op === 'derive') await deriveAgain(db, step.table, step);
  }
  await run(migration.steps.flatMap((step) => closingStatementsOf(dialect, step)));
  const row = { name: migration.name, checksum: checksumOf(migration), appliedAt: new Date().toISOString() };
  await untyped(db).insertInto('migration').values(row).execute();
}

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
  return (await untyped(db).selectFrom('migration').select(['name', 'checksum']).execute()) as Applied[];
}

/** When this database was made, or restored. */
export async function madeAt(db: Db): Promise<Date> {
  const first = untyped(db).selectFrom('migration').select('appliedAt').orderBy('appliedAt').limit(1);
  return new Date((await first.executeTakeFirstOrThrow()).appliedAt as string);
}

/** Applies every migration that the database lacks. One from another branch may be older than the last. */
export async function migrateWithin(
  db: Db,
  dialect: Store['dialect'],
  migrations: Migration[],
  beforeUpgrade?: (next: Migration) => Promise<void>,
): Promise<void> {
  // PostgreSQL will not alter a table that has deferred checks waiting.
  if (dialect === 'postgres') await sql`set constraints all immediate`.execute(db);
  const applied = knownMigrations(await appliedMigrations(db), migrations);
  const pending = migrations.filter((migration) => !applied.includes(migration));
  if (applied.length > 0 && pending[0]) await beforeUpgrade?.(pending[0]);
  for (const migration of pending) {
    await apply(db, dialect, migration).catch((cause: Error) => {
      throw new StartupError(`The migration ${migration.name} failed, and nothing was changed: ${cause.message}`, {
        cause,
      });
    });
  }
}

/** In one transaction, which also makes servers that start together take turns. */
export const migrate = (
  store: Store,
  migrations: Migration[],
  beforeUpgrade?: (next: Migration) => Promise<void>,
): Promise<void> => store.transaction((db) => migrateWithin(db, store.dialect, migrations, beforeUpgrade));
