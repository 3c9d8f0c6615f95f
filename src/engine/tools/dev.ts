/** `npm run dev`: the console with hot reload, in front of a server that restarts at each change. */
import { watch } from 'node:fs';
import { createServer, mergeConfig, type Plugin } from 'vite';
import { writeOutputs } from '../generate';
import { readConfig } from '../generate/layout';
import { clientOutputs, derive, quickOutputs, type Derivation, type Outputs } from '../generate/outputs';
import { DescriptionError } from '../generate/source';
import { DevServer } from './dev-server';
import { viteConfig } from './vite-config';

const SETTLE_MS = 100;
const PROXIED = ['/api', '/config.json', '/socket', '/pages', '/primer.pdf'];

/** A file that is added or removed here changes what the generated entries import. */
const isEntry = (file: string): boolean =>
  /(^|\/)(haven\.config\.ts|logo\.svg|(server|web)\/(index|gate)\.tsx?)$/.test(file);

export async function develop(): Promise<void> {
  const port = Number(process.env.PORT ?? 3000);
  const server = new DevServer({ HOST: '127.0.0.1', PORT: String(port + 1), PUBLIC_URL: `http://localhost:${port}` });
  process.on('exit', () => server.dispose());
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

  /** The console's calls wait for this, so that a page which reloads first does not meet the old server, or none. */
  let ready: Promise<unknown> = Promise.resolve();
  const report = (error: unknown): void => console.error(error instanceof DescriptionError ? error.message : error);

  async function regenerate(): Promise<void> {
    const derivation = derive(await readConfig(), { draft: true });
    writeOutputs(derivation, quickOutputs(derivation));
    await server.restart(derivation.keptTables);
    // The screen needs neither, unless a call has changed, and then it follows by hot reload.
    setTimeout(() => void clientOutputs(derivation).then((outputs) => writeClient(derivation, outputs), report), 2000);
    latest = derivation;
  }

  let latest: Derivation | undefined;
  const writeClient = (derivation: Derivation, outputs: Outputs): unknown =>
    derivation === latest && writeOutputs(derivation, outputs);

  const timers = new Map<() => Promise<void>, NodeJS.Timeout>();
  const soon = (step: () => Promise<void>): void => {
    clearTimeout(timers.get(step));
    timers.set(
      step,
      setTimeout(() => (ready = ready.then(step).catch(report)), SETTLE_MS),
    );
  };
  const restart = (): Promise<void> => server.restart();

  await (ready = regenerate());
  watch('openapi', { recursive: true }, () => soon(regenerate));
  watch('src', { recursive: true }, (event, name) => {
    const file = name?.replaceAll('\\', '/') ?? '';
    if (/^(generated|migrations)\//.test(file)) return;
    if (isEntry(file) && (event === 'rename' || file === 'haven.config.ts')) soon(regenerate);
    else if (/(^|\/)(server|contract)\//.test(file)) soon(restart);
  });

  const waitForServer: Plugin = {
    name: 'wait-for-server',
    configureServer: ({ middlewares }) =>
      void middlewares.use(({ url = '' }, _response, next) =>
        PROXIED.some((path) => url.startsWith(path)) ? void ready.then(() => next()) : next(),
      ),
  };
  const proxy = Object.fromEntries(PROXIED.map((path) => [path, { target: `http://127.0.0.1:${port + 1}`, ws: true }]));
  const serving = { plugins: [waitForServer], server: { host: '127.0.0.1', port, strictPort: true, proxy } };
  await (await createServer(mergeConfig(viteConfig('serve'), serving))).listen();
}
