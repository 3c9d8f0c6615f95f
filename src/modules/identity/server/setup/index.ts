import { derivePassword, forbidden, readerFor, SYSTEM, withOperations, type Reader } from 'haven-console/server';
import { addDemoAccounts, demoNotice } from './demo-accounts';
import { createFirstAdministrator, hasAdministrator } from './first-administrator';

const LINK = ['setup-link', 'first administrator'] as const;

async function demandOpen({ app, db }: Reader, token: string): Promise<void> {
  if (!app.keys.present.verify(...LINK, token) || (await hasAdministrator({ app, db })))
    throw forbidden('LINK_EXPIRED');
}

export const setup = withOperations('setup', {
  handlers: {
    checkSetupLink: (call) => demandOpen(call, call.query.token),

    async createFirstAdministrator(call) {
      await demandOpen(call, call.body.token);
      if (!(await createFirstAdministrator(call.app, call.actor, call.body))) throw forbidden('LINK_EXPIRED');
    },
  },

  async start(app) {
    if (await hasAdministrator(readerFor(app, SYSTEM))) return;
    const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = app.settings;
    if (email && password) {
      await createFirstAdministrator(app, SYSTEM, {
        firstName: app.config.name,
        lastName: 'Administrator',
        email,
        password: derivePassword(email, password),
      });
    } else {
      app.notices.push(
        `Create the first administrator, with this one-time link:\n  ${app.url}/setup?token=${app.keys.present.sign(...LINK)}`,
      );
    }
  },

  demo: { order: 0, fill: addDemoAccounts, notice: demoNotice },
});
