import { sortKey } from '../../../contract/folding';
import { DEFAULT_ITERATIONS } from '../../../contract/password';
import { SYSTEM } from '../../access/actor';
import type { App } from '../../core/app';
import { forbidden, unauthenticated } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { write } from '../../core/work';
import { findAccount, openLogin } from './logins';
import { isRightPassword } from './passwords';

const UNUSUAL_COUNTS = [100, 200, 500, 1000, 2000, 5000];

/** The same for an address every time, and now and then unusual, so that no count proves an account. */
function decoyIterations(app: App, email: string): number {
  const dice = Buffer.from(app.keys.sign('iteration-decoy', sortKey(email)), 'base64url').readUInt32BE();
  if (dice % 10 !== 0) return DEFAULT_ITERATIONS;
  return UNUSUAL_COUNTS[(dice >>> 8) % (UNUSUAL_COUNTS.length * 2)] ?? 50 + ((dice >>> 12) % 4951);
}

const sweepLogins = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async ({ db }) => {
    await db.deleteFrom('login').where('expiresAt', '<', new Date().toISOString()).execute();
  });

export const session = withOperations('session', {
  handlers: {
    async login({ app, db, body, request }) {
      const user = await findAccount(db, body.email);
      if (!(await isRightPassword(user?.passwordHash, body.password)) || !user)
        throw unauthenticated('INVALID_CREDENTIALS');
      if (user.isBlocked) throw forbidden('USER_BLOCKED');
      if (!user.active) throw forbidden('USER_NOT_VERIFIED');
      return openLogin(app, request, user);
    },

    async loginParams({ app, db, query }) {
      const decoy = decoyIterations(app, query.email);
      return { iterationCount: (await findAccount(db, query.email))?.iterationCount ?? decoy };
    },

    logout: (call) =>
      write(call, async ({ db, actor, record }) => {
        await db.deleteFrom('login').where('id', '=', actor.loginId).execute();
        record({
          action: 'logout',
          category: 'access',
          description: 'Signed out',
          objectType: 'user',
          objectId: actor.userId ?? undefined,
        });
      }),

    ownPermissions: async ({ actor }) => actor,
  },
  jobs: [{ name: 'expired-logins', everySeconds: 3600, run: sweepLogins }],
});
