import { withOperations } from 'haven-console/server';
import { trackActivity } from './activity';
import { addDemoLogins } from './demo';
import { sweepLogins } from './logins';
import * as ownLogins from './own-logins';
import { ownPermissions } from './own-permissions';
import { login, loginParams } from './sign-in';

export { endLogins } from './logins';

export const session = withOperations('session', {
  handlers: { login, loginParams, ...ownLogins, ownPermissions },
  http: trackActivity,
  demo: { order: 90, fill: addDemoLogins },
  jobs: [{ name: 'expired-logins', everySeconds: 60, run: sweepLogins }],
});
