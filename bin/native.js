// SQLite's binary fits one major version of Node. The other native parts use Node-API, and fit them all.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import process from 'node:process';

const SQLITE = 'better-sqlite3';

/** In a process of its own, since one that has tried a wrong binary cannot be trusted to load the right one. */
const loads = () =>
  spawnSync(process.execPath, ['-e', `new (require('${SQLITE}'))(':memory:')`], { stdio: 'ignore' }).status === 0;

/** Rebuilds the working folder's SQLite if it does not fit this Node, and exits if that fails. */
export function fitNativeParts() {
  if (!existsSync(`node_modules/${SQLITE}`) || loads()) return;
  process.stderr.write(`Rebuilding SQLite for Node ${process.version}. Compiling it takes a few minutes.\n`);
  const programs = dirname(process.execPath);
  const home = dirname(programs);
  const env = {
    ...process.env,
    PATH: programs + delimiter + process.env.PATH,
    // npm may be set to the headers of the Node that was there before.
    ...(existsSync(join(home, 'include/node/node.h')) && { npm_config_nodedir: home }),
  };
  const command = `npm rebuild ${SQLITE} --global=false --dry-run=false --loglevel=error`;
  spawnSync(command, { stdio: ['inherit', 2, 2], shell: true, env });
  if (loads()) return;
  process.stderr.write(
    `SQLite could not be rebuilt for Node ${process.version}. That needs Python, make and a C++ compiler, ` +
      `and npm must be allowed to run the install script of ${SQLITE}.\n`,
  );
  process.exit(1);
}
