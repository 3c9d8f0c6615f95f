import { recheckSockets, withOperations } from 'haven-console/server';
import { actorOfLogin } from './accounts';
import { trackActivity } from './activity';
import { addDemoLogins } from './demo';
import { sweepLogins } from './logins';
import * as ownLogins from './own-logins';
import { ownPermissions } from './own-permissions';
import { login, loginParams } from './sign-in';

export { endLogins } from './logins';

export const session = withOperations('session', {
  handlers: { login, loginParams, ...ownLogins, ownPermissions },
  holders: { login: actorOfLogin },
  http: trackActivity,
  async start(app) {
    app.bus.subscribe('loginsEnded', ({ userId }) => recheckSockets(app, [userId]));
    app.bus.subscribe('reachChanged', ({ entities }) => entities.includes('user') && recheckSockets(app));
    app.bus.subscribe('changed', async ({ entity, action, ids }) => {
      if (action === 'create') return;
      if (entity === 'user') await recheckSockets(app, ids);
      if (entity === 'permissionProfile') await recheckSockets(app);
    });
  },
  demo: { order: 90, fill: addDemoLogins },
  jobs: [{ name: 'expired-logins', everySeconds: 60, run: sweepLogins }],
});
