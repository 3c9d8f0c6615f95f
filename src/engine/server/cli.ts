import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { version } from '../../../package.json';
import { closeApp, type App } from './core/app';
import type { Command } from './core/feature';
import { logWarnings } from './core/log';
import type { Project } from './core/project';
import { loadEnvironment, readSettings, type Settings } from './core/settings';
import { StartupError } from './core/startup-error';
import { outageOf } from './http/errors';
import { DRAIN_MS, openInstallation, serve } from './serve';

/** A demo never touches the real data. */
const demoSettings = ({ catalog }: Project, settings: Settings): Settings => ({
  ...settings,
  DATA_DIR: `${settings.DATA_DIR}-demo`,
  DATABASE_URL: undefined,
  SECRET_KEY: undefined,
  S3_BUCKET: undefined,
  BACKUP_SCHEDULE: undefined,
  SIGN_IN_ROLES: Object.values(catalog.access.roles).flatMap(({ id, signsIn }) =>
    signsIn || settings.SIGN_IN_ROLES.includes(id) ? id : [],
  ),
});

const serveCommand = (built: string): Command => ({
  usage: '[--demo]',
  summary: 'Serve the console and the API (the default). --demo uses a separate folder of sample data.',
  async run({ args, project, settings }) {
    const { demo } = parseArgs({ args, options: { demo: { type: 'boolean' } } }).values;
    // Where memory is plentiful, V8 lets garbage grow to three times what is in use before it collects.
    setFlagsFromString('--heap-growing-percent=50');

    const consoleFolder = existsSync(`${built}/assets`) ? built : undefined;
    const running = await serve(project, demo ? demoSettings(project, settings) : settings, { consoleFolder, demo });
    const stopping = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
    console.log([`Haven Console is running at ${running.app.url}`, ...running.app.notices].join('\n\n'));
    await stopping;
    // A job that is cut short here is taken up again by the next server, as after a crash.
    setTimeout(() => process.exit(), DRAIN_MS + 5000).unref();
    await running.stop();
    return 0;
  },
});

const commandsOf = ({ features }: Project, consoleFolder: string): Map<string, Command> =>
  new Map([
    ['serve', serveCommand(consoleFolder)],
    ...features.flatMap((feature) => Object.entries(feature.commands ?? {})),
  ]);

const help = (commands: Map<string, Command>): string =>
  [
    'Usage: haven-console [command]\n',
    ...[...commands].map(([name, { usage, summary }]) => `  ${name} ${usage}\n      ${summary}`),
    '  init\n      Start a project of your own in this folder. It then has generate, dev, build and test too.',
    '\n  --help, --version\n\nSettings come from the environment or from .env in the working folder.',
  ].join('\n');

async function main(project: Project, argv: string[], consoleFolder: string): Promise<number> {
  const commands = commandsOf(project, consoleFolder);
  if (argv.includes('--help') || argv.includes('--version')) {
    console.log(argv.includes('--help') ? help(commands) : version);
    return 0;
  }
  const [name = 'serve', ...args] = argv[0]?.startsWith('-') ? ['serve', ...argv] : argv;
  const command = commands.get(name);
  if (!command) throw new StartupError(`There is no command "${name}".\n\n${help(commands)}`);
  const settings = readSettings(project, loadEnvironment(project));
  logWarnings(settings);
  let opened: App | undefined;
  try {
    return await command.run({
      args,
      project,
      settings,
      open: async () => (opened ??= await openInstallation(project, settings)),
    });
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
  if (error.code === 'ERR_DLOPEN_FAILED' && error.message.includes('NODE_MODULE_VERSION'))
    return `SQLite was built for another Node than ${process.version}. Run "npm rebuild better-sqlite3" where the package is installed, with --global if it was installed so.`;
  const outage = outageOf(error);
  return outage ? `${OUTAGES[outage.message]}: ${error.message || error.code}` : error;
}

/** Runs the `haven-console` command for a project, and gives its exit code. */
export function runCommandLine(project: Project, argv: string[], consoleFolder: string): Promise<number> {
  // Whatever a command writes is its owner's alone.
  process.umask(0o077);
  return main(project, argv, consoleFolder).catch((error: Error) => {
    console.error(explained(error));
    return 1;
  });
}
