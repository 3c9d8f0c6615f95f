import { project } from '../../src/generated/project';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sql } from 'kysely';
import { readEntity, readFields } from '../../src/engine/generate/entities';
import { planMigrations } from '../../src/engine/generate/migrations';
import { Source } from '../../src/engine/generate/source';
import { wantedTables } from '../../src/engine/generate/tables';
import { derivedOf, joinTable } from '../../src/engine/contract/storage';
import { readSettings } from '../../src/engine/server/core/settings';
import { derivedColumns } from '../../src/engine/server/store/derived';
import { openStore } from '../../src/engine/server/store/open';
import { migrateKeepingCopy } from '../../src/engine/server/store/safety-copy';
import { freshEnvironment, scratchFolder } from './environment';

const ENGINE_TABLES = ['trash', 'storedFile', 'stagedImport', 'retentionPeriod'].map((name) => {
  const source = new Source(`openapi/engine/tables/${name}.yaml`);
  return { source, fields: readFields(source, {}) };
});

const NOW = '2030-01-01T00:00:00.000Z';

/** A small project whose entities a test changes: the real generator and the real migrations, without a server. */
export class Evolving {
  entities = {};

  static async open() {
    return new Evolving(readSettings(project, await freshEnvironment()));
  }

  constructor(settings) {
    this.settings = settings;
    this.#connect();
  }

  #connect() {
    this.store = openStore(this.settings, () => undefined);
    this.folder = join(this.settings.DATA_DIR, 'migrations');
    mkdirSync(this.folder);
  }

  /** An empty database and no migrations. Making a PostgreSQL database takes far longer than emptying one. */
  async reset() {
    if (this.store.dialect === 'postgres')
      await sql`drop schema public cascade; create schema public`.execute(this.store.db);
    await this.close();
    this.settings = { ...this.settings, DATA_DIR: scratchFolder() };
    this.#connect();
  }

  async close() {
    await this.store.close();
    rmSync(this.settings.DATA_DIR, { recursive: true });
  }

  /** `files` holds each entity's file, as an object. Returns the new migration, if there is one. */
  generate(files, options) {
    const declared = Object.entries(files).map(([name, file]) => {
      const text = JSON.stringify({ ...file, 'x-resource': { path: `/${name}`, ...file['x-resource'] } });
      const source = new Source(`${name}.yaml`, text);
      const entity = readEntity(source, { 'x-labels': {}, 'x-accounts': 'user' });
      return { source, entity, fields: entity.fields };
    });
    const tables = [...declared, ...ENGINE_TABLES].flatMap(wantedTables);
    const { files: migrations, added } = planMigrations(this.folder, tables, options);
    if (added) writeFileSync(added.file, added.text);
    this.files = migrations;
    this.entities = Object.fromEntries(declared.map(({ entity }) => [entity.name, entity]));
    return added;
  }

  start(files = this.files) {
    const migrations = files.map((file) => ({
      name: basename(file, '.json'),
      steps: JSON.parse(readFileSync(file, 'utf8')),
    }));
    return migrateKeepingCopy(this.store, migrations, this.settings.DATA_DIR);
  }

  upgrade(files, options) {
    this.generate(files, options);
    return this.start();
  }

  write(run) {
    return this.store.transaction(run);
  }

  /** Rows are given as they are stored, with many-references as lists of ids. */
  insert(name, rows) {
    const { fields } = this.entities[name];
    const links = fields.filter(({ kind }) => kind === 'references').map((field) => field.name);
    return this.write(async (db) => {
      for (const row of rows) {
        const own = Object.fromEntries(Object.entries(row).filter(([key]) => !links.includes(key)));
        const values = { createdAt: NOW, updatedAt: NOW, ...own, ...derivedColumns(derivedOf(fields), row) };
        const { id } = await db.insertInto(name).values(values).returning('id').executeTakeFirst();
        for (const field of links)
          for (const targetId of row[field] ?? [])
            await db.insertInto(joinTable(name, field)).values({ ownerId: id, targetId }).execute();
      }
    });
  }

  putInTrash(entity, row, rest = {}) {
    const content = JSON.stringify({ createdAt: NOW, updatedAt: NOW, ...row });
    const entry = { entity, recordId: row.id, title: 'Deleted', content, fileKeys: '[]', deletedAt: NOW, ...rest };
    return this.write((db) => db.insertInto('trash').values(entry).execute());
  }

  /** A table's rows as they are, whatever the description says now. */
  table(name) {
    return this.write((db) => db.selectFrom(name).selectAll().orderBy('id').execute());
  }

  async rows(name) {
    const rows = await this.table(name);
    for (const field of this.entities[name].fields.filter(({ kind }) => kind === 'references')) {
      const links = await this.table(joinTable(name, field.name));
      for (const row of rows)
        row[field.name] = links.filter(({ ownerId }) => ownerId === row.id).map(({ targetId }) => targetId);
    }
    return rows;
  }

  async trashed(name) {
    const entries = (await this.table('trash')).filter(({ entity }) => entity === name);
    return entries.map(({ content }) => JSON.parse(content));
  }

  /** Every table's rows, and every table, column and index by name. */
  dump() {
    const isSqlite = this.store.dialect === 'sqlite';
    return this.write(async (db) => {
      const all = async (text) => (await sql.raw(text).execute(db)).rows;
      const shape = await all(
        isSqlite
          ? `select type, name, sql from sqlite_master order by name`
          : `select case relkind when 'r' then 'table' end as type, relname::text as name, attname::text, atttypid
             from pg_class c join pg_attribute on attrelid = c.oid
             where relnamespace = 'public'::regnamespace and attnum > 0 order by 2, 3`,
      );
      const tables = {};
      for (const { type, name } of shape)
        if (type === 'table' && !name.includes('__text'))
          tables[name] ??= await all(`select * from "${name}" order by 1`);
      return { shape, tables };
    });
  }
}
