/** Finds the programs that the tests and the benchmarks run against. */
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const PEERS = join(homedir(), '.cache/haven-console/peers');
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const FROM_CONDA = `micromamba create -p ${PEERS} -c conda-forge mailpit seaweedfs`;

export const INSTALL_COMMANDS = {
  initdb: 'apt-get install postgresql',
  pgbouncer: 'apt-get install pgbouncer',
  oathtool: 'apt-get install oathtool',
  rsyslogd: 'apt-get install rsyslog rsyslog-openssl',
  nginx: 'apt-get install nginx-light',
  soffice: 'apt-get install libreoffice-calc-nogui',
  unzip: 'apt-get install unzip',
  age: 'apt-get install age',
  openssl: 'apt-get install openssl',
  mailpit: FROM_CONDA,
  weed: FROM_CONDA,
};

export function findProgram(name: string): string | undefined {
  const postgres = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
    : [];
  const folders = [...postgres, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', join(PEERS, 'bin')];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export const findChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH ?? ['chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean);

/** The same engine without the browser's own windows, which cost a second of work for each test. */
export const findHeadlessChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH ?? findProgram('chromium-headless-shell') ?? findChromium();
