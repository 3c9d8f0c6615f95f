/** `npm run build`. With `--if-stale` it does nothing while `dist/` matches the sources. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzipSync } from 'node:zlib';
import { dependencies } from '../../../package.json';
import { DEFAULT_CONFIG } from '../contract/config';

const STAMP = 'dist/.sources';
const BUILD_SETTINGS = [
  'package-lock.json',
  'package.json',
  'vite.config.ts',
  'src/engine/tools/build.ts',
  'src/engine/tools/early-console.ts',
];

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

function sourcesHash(): string {
  const hash = createHash('sha256');
  for (const file of [...filesIn('src'), ...BUILD_SETTINGS].sort())
    if (!file.includes('.test.')) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Everything but the native modules is bundled, since npm ignores the `overrides` of an installed package. */
async function buildServer(): Promise<void> {
  const { build } = await import('esbuild');
  await build({
    entryPoints: ['src/engine/server/cli.ts'],
    outdir: 'dist/server',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    external: [...Object.keys(dependencies), 'pg-native'],
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as __require_from } from 'node:module'; const require = __require_from(import.meta.url);",
    },
    logLevel: 'warning',
  });
}

async function buildConsole(): Promise<void> {
  const { build } = await import('vite');
  await build({ logLevel: 'warn' });
  writeFileSync('dist/web/config.json', `${JSON.stringify(DEFAULT_CONFIG, null, 2)}\n`);
  const compressing = filesIn('dist/web/assets').map(async (file) => {
    const bytes = readFileSync(file);
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${file}.br`, await promisify(brotliCompress)(bytes));
  });
  await Promise.all(compressing);
}

const hash = sourcesHash();
if (!process.argv.includes('--if-stale') || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== hash) {
  // Standard output is left to `npm pack`, which runs this and then prints the package's name.
  console.error('Building.');
  rmSync('dist', { recursive: true, force: true });
  await Promise.all([buildServer(), buildConsole()]);
  writeFileSync(STAMP, hash);
}
