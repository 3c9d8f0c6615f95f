/** The server behind `npm run dev`, on a disposable database that outlasts changes to the description. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { context, type BuildContext, type Plugin } from 'esbuild';
import type { Migration } from '../contract/storage';
import { StoredSchema } from '../contract/stored-schema';
import { GENERATED } from '../generate/layout';
import { Plan } from '../generate/plan';
import type { WantedTable } from '../generate/tables';
import { SQLITE_FILE } from '../server/store/open';
import { SERVER_BUNDLE } from './server-bundle';

const BUILT = '.cache/dev/server';

export class DevServer {
  readonly #scratch = mkdtempSync(join(tmpdir(), 'haven-dev-'));
  /** A migration for each change since the database was made, so that its rows and its logins stay. */
  #migrations: Migration[] = [];
  #tables: WantedTable[] = [];
  #bundler?: BuildContext;
  #process?: ChildProcess;

  constructor(private readonly settings: Record<string, string>) {}

  #migrateTo(tables: WantedTable[]): void {
    const stored = new StoredSchema();
    for (const step of this.#migrations.flatMap(({ steps }) => steps)) stored.apply(step);
    const stamp = String(20000101000000 + this.#migrations.length);
    const { steps } = new Plan(stored, stamp, tables, 'all');
    if (steps.length > 0) this.#migrations.push({ name: `${stamp}_dev`, steps });
    this.#tables = tables;
  }

  async #bundle(): Promise<void> {
    const ownMigrations: Plugin = {
      name: 'own-migrations',
      setup: (build) =>
        build.onLoad({ filter: /generated.migrations\.ts$/ }, () => ({
          contents: `export const migrations = ${JSON.stringify(this.#migrations)}`,
        })),
    };
    const files = { entryPoints: [join(GENERATED, 'cli.ts')], outdir: BUILT, chunkNames: '[hash]' };
    this.#bundler ??= await context({ ...SERVER_BUNDLE, ...files, plugins: [ownMigrations] });
    await this.#bundler.rebuild();
  }

  /** Whether it came up. */
  async #launch(): Promise<boolean> {
    const env = { LOG_LEVEL: 'warn', ...process.env, ...this.settings, DATA_DIR: join(this.#scratch, 'data') };
    const child = spawn(process.execPath, [join(BUILT, 'cli.js'), '--demo'], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#process = child;
    child.stdout.pipe(process.stdout);
    return new Promise((resolve) => {
      child.stdout.on('data', (chunk) => String(chunk).includes('is running at') && resolve(true));
      child.on('exit', () => resolve(false));
    });
  }

  /** Without `tables`, only the code has changed. */
  async restart(tables?: WantedTable[]): Promise<void> {
    const hasRows = this.#migrations.length > 0;
    if (tables) this.#migrateTo(tables);
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
    rmSync(BUILT, { recursive: true, force: true });
    await this.#bundle();
    if ((await this.#launch()) || !tables || !hasRows) return;
    console.log('Starting again, with a new database.');
    this.#migrations = [];
    for (const suffix of ['', '-wal', '-shm'])
      rmSync(join(this.#scratch, 'data-demo', SQLITE_FILE + suffix), { force: true });
    await this.restart(this.#tables);
  }

  dispose(): void {
    this.#process?.kill('SIGKILL');
    rmSync(this.#scratch, { recursive: true, force: true });
  }
}
