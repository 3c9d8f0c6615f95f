/** Haven with further entity files. The engine takes its description as an argument, so nothing is built for them. */
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { partsOf } from '../../src/engine/generate/layout';
import { planMigrations, sealedFiles } from '../../src/engine/generate/migrations';
import { derive, MIGRATIONS } from '../../src/engine/generate/outputs';
import config from '../../src/haven.config';

const FIXTURES = 'tests/fixtures/entities';

export const fixtureEntities = Object.fromEntries(
  readdirSync(FIXTURES).map((file) => [file, readFileSync(join(FIXTURES, file), 'utf8')]),
);

const scratch = mkdtempSync(join(tmpdir(), 'haven-workshop-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/**
 * What `npm run generate` would make of these entity files, or of that `openapi/` folder, and these modules, after the migrations of `earlier`.
 * Spread it over a project.
 */
export function describedWith(entities = fixtureEntities, { earlier, modules = config.modules } = {}) {
  const folder = mkdtempSync(join(scratch, 'project-'));
  mkdirSync(join(folder, 'entities'));
  if (typeof entities === 'string') cpSync(entities, folder, { recursive: true });
  else for (const [file, text] of Object.entries(entities)) writeFileSync(join(folder, 'entities', file), text);
  const parts = [
    ...partsOf({ ...config, modules }).slice(0, -1),
    { name: 'project', description: folder, code: folder },
  ];
  const { description, document, keptTables } = derive(config, { draft: true }, parts);
  const migrationFolder = join(folder, 'migrations');
  cpSync(earlier?.migrationFolder ?? MIGRATIONS, migrationFolder, { recursive: true });
  const { added } = planMigrations(migrationFolder, keptTables);
  if (added) writeFileSync(added.file, added.text);
  const migrations = sealedFiles(migrationFolder).map((file) => ({
    name: basename(file, '.json'),
    steps: JSON.parse(readFileSync(file, 'utf8')),
  }));
  return JSON.parse(
    JSON.stringify({ catalog: description.catalog, description: document, migrations, migrationFolder }),
  );
}

/** The built console holds its catalog as JSON text, which this replaces in a copy. */
function copyConsole(to, catalog) {
  cpSync('dist/web', to, { recursive: true, filter: (path) => !/Console-.*\.(br|gz)$/.test(path) });
  const file = join(
    to,
    'assets',
    readdirSync(join(to, 'assets')).find((name) => /^Console-.*\.js$/.test(name)),
  );
  const built = readFileSync(file, 'utf8');
  const changed = built.replace(/JSON\.parse\((["'`])\{\\?"entities[^]*?\}\1\)/, () => `(${JSON.stringify(catalog)})`);
  if (changed === built) throw new Error(`${file} holds no catalog.`);
  writeFileSync(file, changed);
}

/** A command that serves `described` from the sources. Pass it to `startProcess(settings, workshop)`. */
export function workshop(described = describedWith()) {
  const folder = mkdtempSync(join(scratch, 'command-'));
  copyConsole(join(folder, 'web'), described.catalog);
  const url = (path) => JSON.stringify(pathToFileURL(resolve(path)).href);
  const cli = join(folder, 'cli.mjs');
  const lines = [
    `(await import(${url('node_modules/tsx/dist/esm/api/index.mjs')})).register({ tsconfig: ${JSON.stringify(resolve('tsconfig.json'))} });`,
    `const { project } = await import(${url('src/generated/project.ts')});`,
    `const { runCommandLine } = await import(${url('src/engine/server/cli.ts')});`,
    `const described = { ...project, ...${JSON.stringify(described)} };`,
    `process.exitCode = await runCommandLine(described, process.argv.slice(2), ${JSON.stringify(join(folder, 'web'))});`,
  ];
  writeFileSync(cli, lines.join('\n'));
  return { cli };
}
