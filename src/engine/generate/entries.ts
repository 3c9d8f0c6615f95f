/** The files that hand a project's description and modules to the engine. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog, Language } from '../contract/catalog';
import { ENGINE_CALLS } from '../contract/engine-calls';
import type { ProjectConfig } from '../contract/project-config';
import type { ApiDocument } from './document';
import { GENERATED, PACKAGE, pathFrom, type Part } from './layout';

/** The engine's own `index.ts` files are its public entries, so its features stand in a folder of their own. */
const entryOf = ({ name, code }: Part, entry: string): string =>
  join(code, name === 'engine' ? entry.replace('/', '/features/') : entry);

/** The parts that have `entry`, such as `server/index`: a line that imports each, and their names. */
function imported(parts: Part[], entry: string): { lines: string; names: string[] } {
  const having = parts.filter((part) => ['ts', 'tsx'].some((type) => existsSync(`${entryOf(part, entry)}.${type}`)));
  const names = having.map(({ name }) => `${name}Features`);
  const lines = having.map(
    (part, index) => `import ${names[index]} from '${pathFrom(GENERATED, entryOf(part, entry))}';`,
  );
  return { lines: lines.join('\n'), names };
}

function serverEntry(parts: Part[]): string {
  const { lines, names } = imported(parts, 'server/index');
  return `import { projectOf, type EveryFeature } from 'haven-console/server';
${lines}
import config from '../haven.config';
import catalog from './catalog.json';
import { migrations } from './migrations';
import description from './openapi.json';

/** An operations file that no feature serves does not compile. */
export type Served = EveryFeature<${names.map((name) => `typeof ${name}`).join(' & ')}>;

export const project = projectOf({ config, catalog, description, migrations, modules: [${names.join(', ')}] });
`;
}

const COMMAND_LINE = `import { fileURLToPath } from 'node:url';
import { runCommandLine } from 'haven-console/server';
import { project } from './project';

const consoleFolder = fileURLToPath(new URL('../web', import.meta.url));
process.exitCode = await runCommandLine(project, process.argv.slice(2), consoleFolder);
`;

/** A glob for each part, in their order, so that a later part rewords an earlier one's message. */
function messagePack(parts: Part[], language: Language, side: 'gate' | 'console'): string {
  const globs = parts.map(({ code }) => {
    const folder = pathFrom(join(GENERATED, 'messages'), join(code, 'messages', language));
    const files = side === 'gate' ? `'${folder}/*.gate.ts'` : `['${folder}/*.ts', '!${folder}/*.gate.ts']`;
    return `  import.meta.glob<Messages>(${files}, { eager: true, import: 'default', exhaustive: true }),`;
  });
  const head = ["import { merged, type Messages } from 'haven-console/gate';"];
  if (side === 'console') {
    head.push(`import reactAdmin from 'ra-language-${{ en: 'english', ru: 'russian' }[language]}';`);
    globs.unshift('  { reactAdmin: reactAdmin as unknown as Messages },');
  }
  return `${head.join('\n')}\n\nexport default merged(\n${globs.join('\n')}\n);\n`;
}

const logoPath = (): string =>
  pathFrom(GENERATED, existsSync('src/logo.svg') ? 'src/logo.svg' : join(PACKAGE, 'src/engine/web/ui/logo.svg'));

function gateEntry(parts: Part[], { paths }: ApiDocument): string {
  const { lines, names } = imported(parts, 'web/gate');
  const declared = Object.values(paths).flatMap((methods) =>
    Object.values(methods).map(({ operationId }) => operationId),
  );
  const calls = ENGINE_CALLS.filter((call) => declared.includes(call)).join(', ');
  return `import { startConsole } from 'haven-console/gate';
import config from '../haven.config';
import logo from '${logoPath()}';
${lines}
import { ${calls} } from './client';
import english from './messages/en.gate';
import { ROLES } from './roles';

startConsole({
  config,
  logo,
  roles: ROLES,
  calls: { ${calls} },
  modules: [${names.join(', ')}],
  english,
  russian: { gate: () => import('./messages/ru.gate'), console: () => import('./messages/ru.console') },
  loadConsole: () => import('./Console'),
});
`;
}

/** A file of its own, which the console imports first, so that a feature may read the catalog as it loads. */
const CONSOLE_CATALOG = `import { installCatalog } from 'haven-console/web';
import catalog from './catalog.json';

installCatalog(catalog);
`;

function consoleEntry(parts: Part[]): string {
  const { lines, names } = imported(parts, 'web/index');
  return `import './console-catalog';
import { consoleOf } from 'haven-console/web';
${lines}
import { icons } from './icons';
import english from './messages/en.console';

export default consoleOf({ icons, english, modules: [${names.join(', ')}] });
`;
}

function rolesModule({ access: { roles } }: Catalog): string {
  const ids = Object.entries(roles).map(([name, { id }]) => `${name}: ${id}`);
  return `import type { Roles } from 'haven-console/contract';

export const ROLE = { ${ids.join(', ')} } as const;

export const ROLES: Roles = ${JSON.stringify(roles, null, 2)};
`;
}

function page({ name }: ProjectConfig): string {
  const title = name.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return readFileSync(join(PACKAGE, 'src/engine/web/index.html'), 'utf8')
    .replace('{{name}}', () => title)
    .replace('{{logo}}', logoPath);
}

/** By their path below the generated folder. */
export function entryFiles(
  config: ProjectConfig,
  parts: Part[],
  catalog: Catalog,
  document: ApiDocument,
): Record<string, string> {
  const packs = (['en', 'ru'] as const).flatMap((language) =>
    (['gate', 'console'] as const).map((side) => [
      `messages/${language}.${side}.ts`,
      messagePack(parts, language, side),
    ]),
  );
  return {
    'project.ts': serverEntry(parts),
    'cli.ts': COMMAND_LINE,
    'roles.ts': rolesModule(catalog),
    'index.html': page(config),
    'main.ts': gateEntry(parts, document),
    'console-catalog.ts': CONSOLE_CATALOG,
    'Console.ts': consoleEntry(parts),
    ...(Object.fromEntries(packs) as Record<string, string>),
  };
}
