/** Where a project's description and code are. Paths are relative to the working folder, which is the project's. */
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { ProjectConfig } from '../contract/project-config';
import { DescriptionError } from './source';

export const CONFIG_FILE = 'src/haven.config.ts';
export const GENERATED = 'src/generated';
export const PACKAGE = relative('.', fileURLToPath(new URL('../../..', import.meta.url))) || '.';

/** The engine, a module, or the project's own files. */
export interface Part {
  name: string;
  /** Holds `openapi.yaml`, `entities/`, `tables/` and `operations/`, each if it needs them. */
  description: string;
  /** Holds `server/`, `web/` and `messages/`, likewise. */
  code: string;
}

const ENGINE: Part = {
  name: 'engine',
  description: join(PACKAGE, 'openapi/engine'),
  code: join(PACKAGE, 'src/engine'),
};
export const OWN: Part = { name: 'project', description: 'openapi', code: 'src' };

const RESERVED = [ENGINE.name, OWN.name, 'entities', 'tables', 'operations', 'schemas'];

function moduleNamed(name: string): Part {
  if (!/^[a-z][A-Za-z\d]*$/.test(name) || RESERVED.includes(name))
    throw new DescriptionError(`${CONFIG_FILE}: "${name}" cannot be the name of a module`);
  const found = ['.', PACKAGE]
    .map((root) => ({ name, description: join(root, 'openapi', name), code: join(root, 'src/modules', name) }))
    .find(({ description, code }) => existsSync(description) || existsSync(code));
  if (!found) throw new DescriptionError(`${CONFIG_FILE}: there is no module "${name}"`);
  return found;
}

/** In the order in which they are read and run. */
export function partsOf({ modules }: ProjectConfig): Part[] {
  const twice = modules.find((name, index) => modules.indexOf(name) < index);
  if (twice) throw new DescriptionError(`${CONFIG_FILE}: the module "${twice}" is listed twice`);
  return [ENGINE, ...modules.map(moduleNamed), OWN];
}

export async function readConfig(): Promise<ProjectConfig> {
  if (!existsSync(CONFIG_FILE))
    throw new DescriptionError(`There is no ${CONFIG_FILE} here. To start a project, run: npx haven-console init`);
  // The query makes a process that is still running read the file again.
  const url = `${pathToFileURL(resolve(CONFIG_FILE)).href}?${Date.now()}`;
  return ((await import(url)) as { default: ProjectConfig }).default;
}

/** As an import names it. */
export const pathFrom = (folder: string, path: string): string =>
  relative(folder, path)
    .replaceAll('\\', '/')
    .replace(/^(?!\.\.?\/)/, './');
