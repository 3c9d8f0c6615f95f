import { cpSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

const PROJECT_SOURCES = ['bin', 'openapi', 'src', 'package.json', 'tsconfig.json'];

/** Copies what generation and the build need, so that a benchmark can change the description. */
export function copyProject(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of PROJECT_SOURCES)
    cpSync(join(from, name), join(to, name), { recursive: true, filter: (path) => !path.includes('.test.') });
  symlinkSync(realpathSync('node_modules'), join(to, 'node_modules'), 'junction');
}
