import type { KeyObject } from 'node:crypto';
import { perApp, type App } from './app';

/** A key pair of the installation: made on first use, kept sealed, and loaded once. Not for use inside a write. */
export function keptKey<Loaded>(
  name: string,
  generate: () => Promise<KeyObject>,
  load: (privatePem: string) => Promise<Loaded>,
): (app: App) => Promise<Loaded> {
  const cache = perApp((): { loading?: Promise<Loaded> } => ({}));
  const make = async (): Promise<string> => (await generate()).export({ type: 'pkcs8', format: 'pem' }).toString();
  return (app) =>
    (cache(app).loading ??= app.keys
      .kept(name, make)
      .then(load)
      .catch((error: unknown) => {
        cache(app).loading = undefined;
        throw error;
      }));
}
