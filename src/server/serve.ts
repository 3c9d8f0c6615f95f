import type { AddressInfo } from 'node:net';
import type { FeatureOperations } from '../generated/names';
import { openApp, urlAt, type App } from './core/app';
import type { Feature } from './core/feature';
import type { Settings } from './core/settings';
import { StartupError } from './core/startup-error';
import * as registered from './features';
import { buildServer } from './http/server';

export const features: Feature[] = Object.values(registered satisfies Record<keyof FeatureOperations, Feature>);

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
export async function openInstallation(settings: Settings): Promise<App> {
  const app = await openApp(settings, features);
  for (const feature of features) await feature.prepare?.(app);
  return app;
}

async function fillDemo(app: App): Promise<void> {
  const parts = features.flatMap(({ demo }) => demo ?? []).sort((a, b) => a.order - b.order);
  const isNew = !(await app.store.db.selectFrom('user').select('id').limit(1).executeTakeFirst());
  for (const part of parts) {
    if (isNew) await part.fill(app);
    if (part.notice) app.notices.push(part.notice(app));
  }
}

export async function serve(settings: Settings, { consoleFolder, demo }: ServeOptions = {}): Promise<Running> {
  const app = await openInstallation(settings);
  if (demo) await fillDemo(app);
  const server = await buildServer(app, consoleFolder);
  await server.listen({ host: settings.HOST, port: settings.PORT }).catch(async (cause: Error) => {
    await app.store.close();
    throw new StartupError(`HOST ${settings.HOST} and PORT ${settings.PORT} cannot be listened on: ${cause.message}`, {
      cause,
    });
  });
  const { port } = server.server.address() as AddressInfo;
  app.url = urlAt(settings, port);
  for (const feature of features) await feature.start?.(app);
  app.jobs.start(
    app,
    features.flatMap(({ jobs = [] }) => jobs),
  );
  return {
    app,
    port,
    async stop() {
      await server.close();
      await app.jobs.stop();
      for (const feature of features) await feature.stop?.(app);
      await app.store.close();
    },
  };
}
