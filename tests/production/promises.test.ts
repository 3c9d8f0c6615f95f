import { catalog, hasModule } from '../support/project';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { breakingChanges } from '../../scripts/breaking-changes';
import { isFileField } from '../../src/engine/contract/catalog';
import { migrations } from '../../src/generated/migrations';
import { apiClient, signIn } from '../support/api';
import { contentsOf, download, emptyOn, launch, sha256, testFolder, testOn } from '../support/installations';
import { runCommand } from '../support/process';

const RELEASES = resolve('tests/fixtures/releases');
const versions = existsSync(RELEASES) ? readdirSync(RELEASES) : [];

/** Each has its upgrade step in CHANGELOG.md. With an invitation's link, a therapist could find out who has an account. */
const ANNOUNCED_BREAKS = { '0.1.0': ['POST /api/v1/invitation answer application/json.response may now lack link'] };

test('a release is kept', () => expect(versions, 'Run: npm run keep-release').not.toEqual([]));

function move(holder, from, to) {
  if (to) holder[to] = holder[from];
  delete holder[from];
}

/** The rows of a folder that no newer version has opened, under the names that later migrations give them. */
function rowsAsWritten(folder) {
  const database = new Database(join(folder, 'haven.sqlite'));
  const applied = database.prepare('select name from migration').pluck().all();
  const names = database.prepare(`select name from sqlite_master where sql like '%autoincrement%'`).pluck().all();
  const tables = Object.fromEntries(names.map((name) => [name, database.prepare(`select * from "${name}"`).all()]));
  database.close();
  for (const step of migrations.filter(({ name }) => !applied.includes(name)).flatMap(({ steps }) => steps)) {
    if (['renameTable', 'dropTable'].includes(step.op) && tables[step.table]) move(tables, step.table, step.to);
    if (['renameColumn', 'dropColumn'].includes(step.op))
      for (const row of tables[step.table] ?? []) move(row, step.column, step.to);
  }
  return tables;
}

/** A deleted row gains new columns as a stored one does. */
const withItsRow = (entry) => ({ ...entry, content: JSON.parse(entry.content) });

/** Without the derived columns, which a migration may fill anew, and with booleans as SQLite holds them. */
const comparable = (tables) =>
  JSON.parse(
    JSON.stringify({ ...tables, trash: tables.trash.map(withItsRow) }, (key, value) => {
      if (/__(search|key)$/.test(key)) return undefined;
      return typeof value === 'boolean' ? Number(value) : value;
    }),
  );

describe.each(versions)('version %s', (version) => {
  const kept = (name) => readFileSync(join(RELEASES, version, name));

  function unpack() {
    const folder = testFolder();
    execFileSync('tar', ['-xzf', '-'], { cwd: folder, input: kept('data.tar.gz') });
    const names = readdirSync(join(folder, 'files'));
    const files = Object.fromEntries(names.map((key) => [key, sha256(readFileSync(join(folder, 'files', key)))]));
    return { folder, written: { tables: comparable(rowsAsWritten(folder)), files } };
  }

  async function expectWhole(environment, written) {
    const { tables, files } = await contentsOf(environment);
    expect(written.tables.emotion.length).toBeGreaterThan(0);
    // The first start adds a data key if the release had none.
    const keyring = tables.keyring.slice(0, written.tables.keyring.length);
    expect({ tables: comparable({ ...tables, keyring }), files }).toMatchObject(written);
    expect(await runCommand(environment, ['verify-audit'])).toMatchObject({ code: 0 });

    const admin = await signIn((await launch(environment)).url, JSON.parse(kept('account.json')));
    let downloads = 0;
    for (const { name, calls, list, fields } of Object.values(catalog.entities)) {
      if (!calls.list || list.dialect === 'simple-rest') continue;
      const { status, response } = await admin.get(calls.list.path.replace('/api/v1', ''));
      expect(status, name).toBe(200);
      for (const row of response.rows ?? response[list.key]) {
        for (const { name: field } of fields.filter((one) => isFileField(one) && row[one.name])) {
          expect(sha256(await download(row[field]))).toBe(row[`${field}Info`].sha256);
          downloads += 1;
        }
      }
    }
    expect(downloads).toBeGreaterThan(0);
    await admin.create('/emotion', { title: 'Written later' });
  }

  test('its data folder opens whole', async () => {
    const { folder, written } = unpack();
    await expectWhole({ DATA_DIR: folder }, written);
  });

  testOn('postgres')('its backup restores whole into PostgreSQL', async () => {
    const { folder, written } = unpack();
    const target = { ...(await emptyOn('postgres')), SECRET_KEY: readFileSync(join(folder, 'secret.key'), 'utf8') };
    writeFileSync(join(folder, 'backup.tar'), gunzipSync(kept('backup.tar.gz')));
    expect(await runCommand(target, ['restore', join(folder, 'backup.tar')])).toMatchObject({ code: 0 });
    await expectWhole(target, written);
  });

  test('the served description breaks none of its calls', async ({ skip }) => {
    // Leaving a module out takes its calls away on purpose.
    if (!['billing', 'licensing', 'scans'].every(hasModule)) skip();
    const { body: served } = await apiClient((await launch()).url).get('/openapi.json');
    const broken = breakingChanges(JSON.parse(gunzipSync(kept('openapi.json.gz'))), served);
    expect(broken).toEqual(ANNOUNCED_BREAKS[version] ?? []);
  });
});
