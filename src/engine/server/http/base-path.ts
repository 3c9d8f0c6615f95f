/** PUBLIC_URL may have a path, such as `/admin`. Routes know nothing of it, and the proxy may strip it or not. */
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import { withoutBase } from '../../contract/base-path';
import type { Settings } from '../core/settings';
import { StartupError } from '../core/startup-error';

/** Empty at the root. */
export const basePathOf = ({ PUBLIC_URL }: Settings): string =>
  PUBLIC_URL ? PUBLIC_URL.slice(new URL(PUBLIC_URL).origin.length) : '';

export const strippingBase = (base: string): FastifyServerOptions['rewriteUrl'] =>
  base ? ({ url = '/' }) => withoutBase(base, url) : undefined;

/** The page names the first files, and those find all others from their own address. */
export const pageBelow = (base: string, page: string): string =>
  page.replace(/ (src|href)="\/(?!\/)/g, ` $1="${base}/`);

export function keepBelowBase(server: FastifyInstance, base: string): void {
  if (!base) return;
  // Behind a proxy that strips the path, such a route would lose its own beginning too.
  server.addHook('onRoute', ({ url }) => {
    if (withoutBase(base, url) !== url)
      throw new StartupError(`PUBLIC_URL cannot have the path ${base}, since the server's own ${url} starts with it`);
  });
  server.addHook('onSend', (_request, reply, payload, done) => {
    const target = reply.getHeader('location');
    if (typeof target === 'string' && /^\/(?!\/)/.test(target)) reply.header('location', base + target);
    done(null, payload);
  });
}
