import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { copyProject, PROJECT_SOURCES } from '../../scripts/project-copy';

const CACHE = resolve('.cache/workshops');
const FIXTURES = 'tests/fixtures/entities';

export const fixtureEntities = Object.fromEntries(
  readdirSync(FIXTURES).map((file) => [file, readFileSync(join(FIXTURES, file), 'utf8')]),
);

function fingerprint(from, entities) {
  const hash = createHash('sha256').update(JSON.stringify(entities));
  const walk = (path) =>
    statSync(path).isDirectory()
      ? readdirSync(path).forEach((name) => walk(join(path, name)))
      : path.includes('.test.') || hash.update(readFileSync(path));
  for (const name of PROJECT_SOURCES) walk(join(from, name));
  return hash.digest('hex').slice(0, 16);
}

function forgetOld() {
  for (const name of readdirSync(CACHE)) {
    const made = statSync(join(CACHE, name), { throwIfNoEntry: false })?.mtimeMs;
    if (made < Date.now() - 24 * 3600 * 1000) rmSync(join(CACHE, name), { recursive: true, force: true });
  }
}

/**
 * Does what a developer does: puts entity files into a copy of the project, generates and builds.
 * Pass the result to `startProcess(settings, workshop)`. Copies are kept, so that tests share one.
 */
export async function buildWorkshop(entities = fixtureEntities, from = '.') {
  mkdirSync(CACHE, { recursive: true });
  forgetOld();
  const folder = join(CACHE, fingerprint(from, entities));
  if (!existsSync(folder)) {
    const draft = mkdtempSync(join(CACHE, 'draft-'));
    copyProject(from, draft);
    for (const [file, text] of Object.entries(entities)) writeFileSync(join(draft, 'openapi/entities', file), text);
    for (const script of ['src/engine/generate/index.ts', 'src/engine/tools/build.ts']) {
      await promisify(execFile)(process.execPath, ['--import', 'tsx', script], {
        cwd: draft,
        env: { PATH: process.env.PATH },
      });
    }
    // Another test process may have finished the same copy meanwhile.
    if (existsSync(folder)) rmSync(draft, { recursive: true });
    else renameSync(draft, folder);
  }
  return { folder, cli: join(folder, 'dist/server/cli.js') };
}
