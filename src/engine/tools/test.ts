/** A project's `npm test`: its types, and then its tests. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { startVitest } from 'vitest/node';
import { ALIASES } from './aliases';

/** Whether both passed. `filters` are parts of the names of the test files to run. */
export async function testProject(filters: string[]): Promise<boolean> {
  const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  if (spawnSync(process.execPath, [compiler], { stdio: 'inherit' }).status !== 0) return false;
  // Node does not run the package's TypeScript, so Vitest has to.
  const options = { run: true, alias: ALIASES, testTimeout: 30_000, server: { deps: { inline: ['haven-console'] } } };
  await (await startVitest('test', filters, options)).close();
  return !process.exitCode;
}
