import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { sql } from 'kysely';
import type { Settings } from '../core/settings';
import { StartupError } from '../core/startup-error';
import type { Columns } from './database';
import type { Applied } from './migrate';
import { SQLITE_FILE } from './open';
import { openPostgres } from './postgres';
import { rowMaker } from './sqlite-values';

type Query = (statement: string) => Promise<Columns[]>;

const PAGE_ROWS = 2000;

/** The database as it was at one moment, whatever is written meanwhile. It holds up no writer and migrates nothing. */
export class Snapshot {
  constructor(
    private readonly query: Query,
    private readonly isPostgres: boolean,
  ) {}

  async migrations(): Promise<Applied[]> {
    const tables = this.isPostgres
      ? `select 1 where to_regclass('migration') is not null`
      : `select 1 from sqlite_master where name = 'migration'`;
    if ((await this.query(tables)).length === 0) return [];
    return (await this.query('select "name", "checksum" from "migration" order by "name"')) as Applied[];
  }

  async *pages(table: string, columns: string[]): AsyncIterable<Columns[]> {
    const select = `select ${columns.map((name) => `"${name}"`).join(', ')} from "${table}"`;
    for (let after = 0; ;) {
      const rows = await this.query(`${select} where "id" > ${after} order by "id" limit ${PAGE_ROWS}`);
      if (rows.length === 0) return;
      after = rows.at(-1)?.id as number;
      yield rows;
    }
  }

  /** The highest id ever given out, which a deleted row may have had. */
  async lastId(table: string): Promise<number> {
    const given = this.isPostgres
      ? `pg_sequence_last_value(pg_get_serial_sequence('"${table}"', 'id'))`
      : `(select "seq" from sqlite_sequence where "name" = '${table}')`;
    const [row] = await this.query(`select ${given} as "given", max("id") as "highest" from "${table}"`);
    return Math.max(Number(row?.given), Number(row?.highest));
  }
}

export async function withSnapshot<T>(
  { DATABASE_URL, DATA_DIR }: Settings,
  read: (snapshot: Snapshot) => Promise<T>,
): Promise<T> {
  if (DATABASE_URL) {
    // A lost connection fails the next query, which says so.
    const store = openPostgres(DATABASE_URL, () => undefined);
    return store.db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute((db) => read(new Snapshot(async (text) => (await sql.raw<Columns>(text).execute(db)).rows, true)))
      .finally(() => store.close());
  }
  const file = join(DATA_DIR, SQLITE_FILE);
  if (!existsSync(file)) throw new StartupError(`DATA_DIR ${DATA_DIR} holds no database.`);
  const database = new Database(file, { readonly: true }).exec('begin');
  const query: Query = async (text) => {
    const statement = database.prepare<[], unknown[]>(text).raw();
    return statement.all().map(rowMaker(statement.columns()));
  };
  return read(new Snapshot(query, false)).finally(() => database.close());
}
