import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { closeApp, openApp, urlAt, type App } from './core/app';
import { occupyDataFolder } from './core/data-folder';
import type { Project } from './core/project';
import type { Settings } from './core/settings';
import { StartupError } from './core/startup-error';
import { buildServer } from './http/server';
import { untyped } from './store/database';

/** How long a stop waits for the requests that are under way. */
export const DRAIN_MS = 20_000;

export interface Running {
  app: App;
  port: number;
  stop(): Promise<void>;
}

export interface ServeOptions {
  /** The built console. Without it only the API is served. */
  consoleFolder?: string;
  demo?: boolean;
}

/** Opens the data with every feature, ready for a request or a command. */
export async function openInstallation(project: Project, settings: Settings): Promise<App> {
  const app = await openApp(project, settings);
  try {
    for (const feature of app.features) await feature.prepare?.(app);
    return app;
  } catch (error) {
    await closeApp(app);
    throw error;
  }
}

async function fillDemo(app: App): Promise<void> {
  const parts = app.features.flatMap(({ demo }) => demo ?? []).sort((a, b) => a.order - b.order);
  const isNew = !(await untyped(app.store.db)
    .selectFrom(app.catalog.access.accounts)
    .select('id')
    .limit(1)
    .executeTakeFirst());
  for (const part of parts) {
    if (isNew) await part.fill(app);
    if (part.notice) app.notices.push(part.notice(app));
  }
}

async function listen(server: FastifyInstance, { HOST, PORT }: Settings): Promise<number> {
  await server.listen({ host: HOST, port: PORT }).catch((cause: Error) => {
    throw new StartupError(`HOST ${HOST} and PORT ${PORT} cannot be listened on: ${cause.message}`, { cause });
  });
  return (server.server.address() as AddressInfo).port;
}

/** Node closes only the connections that are idle at the moment of the call, and would wait for the rest to time out. */
async function drain(server: FastifyInstance): Promise<void> {
  const idle = setInterval(() => server.server.closeIdleConnections(), 50);
  const late = setTimeout(() => server.server.closeAllConnections(), DRAIN_MS);
  await server.close();
  clearInterval(idle);
  clearTimeout(late);
}

export async function serve(
  project: Project,
  settings: Settings,
  { consoleFolder, demo }: ServeOptions = {},
): Promise<Running> {
  // Undone last first, whether the start fails half way or the server is stopped.
  const undo: (() => Promise<void> | undefined)[] = [await occupyDataFolder(settings)];
  const stop = async (): Promise<void> => {
    while (undo.length > 0) await undo.pop()?.();
  };
  let endStart: (succeeded: boolean) => void = () => undefined;
  const started = new Promise<boolean>((resolve) => (endStart = resolve));
  try {
    const app = await openInstallation(project, settings);
    const { features } = app;
    undo.push(() => closeApp(app));
    if (demo) await fillDemo(app);
    const server = await buildServer(app, consoleFolder, started);
    const port = await listen(server, settings);
    undo.push(...features.toReversed().map((feature) => () => feature.stop?.(app)));
    undo.push(() => app.jobs.stop());
    undo.push(() => drain(server));
    app.url = urlAt(settings, port);
    for (const feature of features) await feature.start?.(app);
    const jobs = features.flatMap((feature) => feature.jobs ?? []);
    app.jobs.start(app, jobs);
    endStart(true);
    return { app, port, stop };
  } catch (error) {
    endStart(false);
    await stop();
    throw error;
  }
}
