import type { App } from '../core/app';
import { forbidden } from '../core/failure';
import type { Reader } from '../core/work';
import { actorOfHolder, type Actor } from './actor';
import { admitCaller } from './admission';

const HOUR = 3600;

/**
 * A URL that works without a bearer token, for as long as the actor's login does. It expires at the end of the next
 * full hour, so it stays the same for long enough to be cached.
 */
export function signedUrl(app: App, actor: Actor, path: string): string {
  const claim = `${actor.holder}.${(Math.floor(Date.now() / 1000 / HOUR) + 2) * HOUR}`;
  const signature = app.keys.present.sign('url', `${claim} ${path}`);
  return `${actor.origin}${path}${path.includes('?') ? '&' : '?'}grant=${claim}.${signature}`;
}

/** The actor to whom `signedUrl` gave this grant for this path, with the rights that they have now. */
export async function actorOfGrant(
  { app, actor: { ip, origin } }: Pick<Reader, 'app' | 'actor'>,
  path: string,
  grant: string,
): Promise<Actor> {
  const [holder = '', expires, signature = ''] = grant.split('.');
  const isValid =
    app.keys.present.verify('url', `${holder}.${expires} ${path}`, signature) && Number(expires) * 1000 > Date.now();
  const [kind = '', id] = holder.split('-');
  const found = isValid && (await actorOfHolder(app, kind, Number(id)));
  if (!found) throw forbidden('LINK_EXPIRED');
  const actor = { ...found, ip, origin };
  await admitCaller(app, actor);
  return actor;
}
