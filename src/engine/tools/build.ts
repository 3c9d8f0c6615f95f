/** Builds `dist/`: the server, and the console as static files. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzipSync } from 'node:zlib';
import type { Catalog } from '../contract/catalog';
import { defaultConfig } from '../contract/config';
import { GENERATED, PACKAGE, readConfig } from '../generate/layout';
import { SERVER_BUNDLE } from './server-bundle';

const STAMP = 'dist/.sources';

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** Of the project's sources and the package's, so that an upgrade of that makes the build stale too. */
function sourcesHash(): string {
  const folders = ['.', PACKAGE].flatMap((root) => [join(root, 'src'), join(root, 'openapi')]);
  const files = [...folders.filter(existsSync).flatMap(filesIn), 'package.json', 'package-lock.json'];
  const hash = createHash('sha256');
  for (const file of [...new Set(files)].sort())
    if (existsSync(file) && !/\.test\.|[\\/]tests[\\/]/.test(file)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

export const isBuilt = (): boolean => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sourcesHash();

async function buildServer(): Promise<void> {
  const esbuild = await import('esbuild');
  await esbuild.build({ ...SERVER_BUNDLE, entryPoints: [join(GENERATED, 'cli.ts')], outdir: 'dist/server' });
}

async function buildConsole(): Promise<void> {
  const vite = await import('vite');
  const { viteConfig } = await import('./vite-config');
  await vite.build(viteConfig('build'));
  const { access } = JSON.parse(readFileSync(join(GENERATED, 'catalog.json'), 'utf8')) as Catalog;
  const config = defaultConfig(await readConfig(), access.roles);
  writeFileSync('dist/web/config.json', `${JSON.stringify(config, null, 2)}\n`);
  const compressing = filesIn('dist/web/assets').map(async (file) => {
    const bytes = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${file}.br`, await promisify(brotliCompress)(bytes));
  });
  await Promise.all(compressing);
}

export async function build(): Promise<void> {
  // Standard output is left to `npm pack`, which runs this and then prints the package's name.
  console.error('Building.');
  const hash = sourcesHash();
  rmSync('dist', { recursive: true, force: true });
  await Promise.all([buildServer(), buildConsole()]);
  writeFileSync(STAMP, hash);
}
