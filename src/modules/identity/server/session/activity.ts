import type { FastifyInstance } from 'fastify';
import type { App } from 'haven-console/server';

const RESOLUTION_MS = 60_000;

/** Writes a login's last activity at most once a minute, after the answer has gone. */
export function trackActivity(server: FastifyInstance, app: App): void {
  const noted = new Set<number>();
  let since = Date.now();
  server.addHook('onResponse', ({ actor }, _reply, done) => {
    done();
    const now = Date.now();
    if (now - since > RESOLUTION_MS) {
      noted.clear();
      since = now;
    }
    if (!actor?.loginId || noted.has(actor.loginId)) return;
    noted.add(actor.loginId);
    const seen = { lastActiveAt: new Date(now).toISOString(), ipaddress: actor.ip };
    app.store
      .write(({ db }) => db.updateTable('login').set(seen).where('id', '=', actor.loginId).execute())
      .catch((err: unknown) => app.log.error({ err }, 'last activity not written'));
  });
}
