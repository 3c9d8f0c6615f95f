import { withOperations } from '../../core/feature';
import { trackActivity } from './activity';
import { sweepLogins } from './logins';
import * as ownLogins from './own-logins';
import { login, loginParams } from './sign-in';

export { endLogins } from './logins';

export const session = withOperations('session', {
  handlers: { login, loginParams, ...ownLogins, ownPermissions: async ({ actor }) => actor },
  http: trackActivity,
  jobs: [{ name: 'expired-logins', everySeconds: 60, run: sweepLogins }],
});
