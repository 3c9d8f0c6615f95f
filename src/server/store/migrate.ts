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

async function pendingMigrations(db: Db, migrations: Migration[]): Promise<Migration[]> {
  await sql`create table if not exists "migration" ("name" text primary key, "checksum" text, "appliedAt" text)`.execute(
    db,
  );
  const applied = await untyped(db).selectFrom('migration').select(['name', 'checksum']).execute();
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartupError(
        `The database is newer than this program, which does not know its migration ${String(name)}. Upgrade the program.`,
      );
    }
    if (checksumOf(known) !== checksum)
      throw new StartupError(`The migration ${known.name} was changed after this database applied it.`);
  }
  return migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

/** Applies every migration that the database lacks, in one transaction. One from another branch may be older than the last. */
export function migrate(store: Store, migrations: Migration[]): Promise<void> {
  return store.transaction(async (db) => {
    // PostgreSQL will not alter a table that has deferred checks waiting.
    if (store.dialect === 'postgres') await sql`set constraints all immediate`.execute(db);
    for (const migration of await pendingMigrations(db, migrations)) {
      await apply(db, store.dialect, migration).catch((cause: Error) => {
        throw new StartupError(`The migration ${migration.name} failed, and nothing was changed: ${cause.message}`, {
          cause,
        });
      });
    }
  });
}
