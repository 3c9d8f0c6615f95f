import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './environment';
import { listenedOn } from './listening';
import { freePort } from './ports';

const ROOT = join(homedir(), '.cache/haven-console/syslog-ng');
const PROGRAM = join(ROOT, 'usr/sbin/syslog-ng');

export const hasSyslogNg = existsSync(PROGRAM);
export const WITHOUT_SYSLOG_NG = 'syslog-ng is absent: scripts/unpack-syslog-ng.sh';

const foldersIn = (path) =>
  existsSync(join(ROOT, path)) ? readdirSync(join(ROOT, path)).map((name) => join(ROOT, path, name)) : [];

const pathOf = (folder, source, driver) => `
log {
  source { ${driver} };
  destination { file("${folder}/${source}" template("\${MSGID}|\${.SDATA.haven@32473.id}|\${MESSAGE}\\n")); };
};`;

/** A real syslog-ng on loopback for one test, with both of its TCP sources. */
export async function startSyslogNg() {
  const folder = scratchFolder();
  const ports = { network: await freePort(), syslog: await freePort() };
  const on = (port) => `ip("127.0.0.1") port(${port}) transport("tcp")`;
  writeFileSync(
    join(folder, 'conf'),
    `@version: current
options { use-dns(no); dns-cache(no); };
${pathOf(folder, 'network', `network(${on(ports.network)} flags(syslog-protocol));`)}
${pathOf(folder, 'syslog', `syslog(${on(ports.syslog)});`)}`,
  );
  const modules = foldersIn('usr/lib/syslog-ng').join(':');
  const own = ['-f', 'conf', '-R', 'persist', '-p', 'pid', '-c', 'control'].map((word) =>
    word.startsWith('-') ? word : join(folder, word),
  );
  const child = spawn(PROGRAM, ['-F', '--no-caps', `--module-path=${modules}`, ...own], {
    env: { LD_LIBRARY_PATH: [...foldersIn('usr/lib'), ...foldersIn('lib')].join(':') },
    stdio: 'ignore',
  });
  onTestFinished(async () => {
    if (child.kill()) await once(child, 'exit');
    rmSync(folder, { recursive: true });
  });
  await Promise.all(Object.values(ports).map(listenedOn));
  const linesOf = (source) =>
    existsSync(join(folder, source)) ? readFileSync(join(folder, source), 'utf8').split('\n').slice(0, -1) : [];
  return { ports, linesOf };
}
