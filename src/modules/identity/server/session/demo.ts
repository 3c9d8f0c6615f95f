import { SYSTEM, write, type App } from 'haven-console/server';
import { demoEmail } from '../setup/demo-accounts';
import { expiryOf, findAccount } from './logins';

const DEVICES = {
  '203.0.113.24': 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0',
  '198.51.100.7': 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Mobile/15E148 Safari/604.1',
};

/** Other devices for the administrator to find and sign out. No token exists for them. */
export const addDemoLogins = (app: App): Promise<void> =>
  write({ app, actor: SYSTEM }, async ({ db }) => {
    const user = await findAccount(db, demoEmail('administrator'));
    if (!user) return;
    const rows = Object.entries(DEVICES).map(([ipaddress, userAgent], index) => {
      const at = new Date(Date.now() - (index + 1) * 7 * 60_000).toISOString();
      return { userId: user.id, ipaddress, userAgent, createdAt: at, lastActiveAt: at, expiresAt: expiryOf(app, at) };
    });
    await db.insertInto('login').values(rows).execute();
  });
