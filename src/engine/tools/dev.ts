/** `npm run dev`: the console with hot reload, in front of a server that restarts on a disposable database. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, watch } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';

const port = Number(process.env.PORT ?? 3000);
const apiPort = port + 1;
const scratch = mkdtempSync(join(tmpdir(), 'haven-dev-'));
const env = {
  ...process.env,
  HOST: '127.0.0.1',
  PORT: String(apiPort),
  PUBLIC_URL: `http://localhost:${port}`,
  DATA_DIR: join(scratch, 'data'),
};

let server: ChildProcess | undefined;
/** The list of migrations that the database was made from. */
let applied = '';

async function stopServer(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

async function restart(regenerate: boolean): Promise<void> {
  const generate = ['--import', 'tsx', 'src/engine/generate/index.ts', '--draft'];
  if (regenerate && spawnSync(process.execPath, generate, { stdio: 'inherit' }).status !== 0) return;
  await stopServer();
  const migrations = readFileSync('src/generated/migrations.ts', 'utf8');
  // The draft has been replaced or sealed, so the database that applied it is of no use. The key stays.
  if (regenerate || migrations !== applied)
    for (const suffix of ['', '-wal', '-shm']) rmSync(`${env.DATA_DIR}-demo/haven.sqlite${suffix}`, { force: true });
  applied = migrations;
  server = spawn(process.execPath, ['--import', 'tsx', 'src/engine/server/cli.ts', '--demo'], {
    env: { LOG_LEVEL: 'warn', ...env },
    stdio: 'inherit',
  });
}

let queue = restart(true);

function restartOnChange(folder: string, regenerate: boolean): void {
  let timer: NodeJS.Timeout | undefined;
  watch(folder, { recursive: true }, (_event, file) => {
    if (file?.includes('migrations')) return;
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(() => restart(regenerate))), 150);
  });
}

restartOnChange('openapi', true);
restartOnChange('src/server', false);
restartOnChange('src/contract', false);

const target = `http://127.0.0.1:${apiPort}`;
const proxy = { '/api': target, '/config.json': target, '/socket': { target, ws: true } };
const vite = await createServer({ logLevel: 'warn', server: { host: '127.0.0.1', port, strictPort: true, proxy } });
await vite.listen();

process.on('exit', () => {
  server?.kill();
  rmSync(scratch, { recursive: true, force: true });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
