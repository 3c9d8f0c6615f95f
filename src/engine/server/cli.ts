import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { version } from '../../../package.json';
import { ROLE } from '../contract/roles';
import { closeApp, type App } from './core/app';
import type { Command } from './core/feature';
import { loadEnvironment, readSettings, type Settings } from './core/settings';
import { StartupError } from './core/startup-error';
import { outageOf } from './http/errors';
import { DRAIN_MS, features, openInstallation, serve } from './serve';

/** A demo never touches the real data. */
const demoSettings = (settings: Settings): Settings => ({
  ...settings,
  DATA_DIR: `${settings.DATA_DIR}-demo`,
  DATABASE_URL: undefined,
  SECRET_KEY: undefined,
  S3_BUCKET: undefined,
  SIGN_IN_ROLES: [...new Set([...settings.SIGN_IN_ROLES, ROLE.client, ROLE.admin, ROLE.therapist])],
});

const serveCommand: Command = {
  usage: '[--demo]',
  summary: 'Serve the console and the API (the default). --demo uses a separate folder of sample data.',
  async run({ args, settings }) {
    const { demo } = parseArgs({ args, options: { demo: { type: 'boolean' } } }).values;
    // Where memory is plentiful, V8 lets garbage grow to three times what is in use before it collects.
    setFlagsFromString('--heap-growing-percent=50');
    const built = fileURLToPath(new URL('../web', import.meta.url));
    const consoleFolder = existsSync(`${built}/assets`) ? built : undefined;
    const running = await serve(demo ? demoSettings(settings) : settings, { consoleFolder, demo });
    const stopping = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    console.log([`Haven Console is running at ${running.app.url}`, ...running.app.notices].join('\n\n'));
    await stopping;
    // A job that is cut short here is taken up again by the next server, as after a crash.
    setTimeout(() => process.exit(), DRAIN_MS + 5000).unref();
    await running.stop();
    return 0;
  },
};

const commands = new Map([
  ['serve', serveCommand],
  ...features.flatMap((feature) => Object.entries(feature.commands ?? {})),
]);

const help = (): string =>
  [
    'Usage: haven-console [command]\n',
    ...[...commands].map(([name, { usage, summary }]) => `  ${name} ${usage}\n      ${summary}`),
    '\n  --help, --version\n\nSettings come from the environment or from .env in the working folder.',
  ].join('\n');

async function main(argv: string[]): Promise<number> {
  if (argv.includes('--help') || argv.includes('--version')) {
    console.log(argv.includes('--help') ? help() : version);
    return 0;
  }
  const [name = 'serve', ...args] = argv[0]?.startsWith('-') ? ['serve', ...argv] : argv;
  const command = commands.get(name);
  if (!command) throw new StartupError(`There is no command "${name}".\n\n${help()}`);
  const settings = readSettings(loadEnvironment());
  let opened: App | undefined;
  try {
    return await command.run({ args, settings, open: async () => (opened ??= await openInstallation(settings)) });
  } finally {
    if (opened) await closeApp(opened);
  }
}

const OUTAGES: Record<string, string> = {
  DATABASE_UNAVAILABLE: 'The database (DATABASE_URL, or else DATA_DIR) cannot be used',
  DATABASE_BUSY: 'The database is busy with a long write',
  FILE_STORE_UNAVAILABLE: 'A file cannot be used',
  STORAGE_FULL: 'The disk is full',
};

/** What the operator can mend is said in a line. Anything else is shown with its stack. */
function explained(error: NodeJS.ErrnoException): unknown {
  if (error instanceof StartupError || String(error.code).startsWith('ERR_PARSE_ARGS')) return error.message;
  const outage = outageOf(error);
  return outage ? `${OUTAGES[outage.message]}: ${error.message || error.code}` : error;
}

// Whatever a command writes is its owner's alone.
process.umask(0o077);

process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
  console.error(explained(error));
  return 1;
});
