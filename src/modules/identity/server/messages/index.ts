import { StartupError, withOperations } from 'haven-console/server';
import { serviceOf } from './couriers';
import { deliver } from './delivery';
import { clearOutbox } from './erasure';
import { outboxFolder } from './outbox';
import { CHANNELS, indexOlderMessages, jobOf, type Channel } from './queue';
import { dismissMessages, retryMessages, undeliveredMessages } from './undelivered';

export { queueMail } from './queue';
export { sendSmsNow } from './sms';

const UNSET: Record<Channel, string> = {
  mail: 'mail (SMTP_URL is not set)',
  sms: 'SMS (TWILIO_ACCOUNT_SID is not set)',
};

export const messages = withOperations('messages', {
  handlers: { undeliveredMessages, retryMessages, dismissMessages },
  jobs: CHANNELS.map((channel) => ({ name: jobOf(channel), everySeconds: 2, run: (app) => deliver(app, channel) })),

  async prepare(app) {
    const { settings } = app;
    const twilio = [settings.TWILIO_ACCOUNT_SID, settings.TWILIO_AUTH_TOKEN, settings.TWILIO_FROM];
    if (twilio.some(Boolean) && !twilio.every(Boolean))
      throw new StartupError('TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_FROM must be set together');
    await indexOlderMessages(app);
  },

  async start(app) {
    app.bus.subscribe('accountErased', (account) => clearOutbox(app, account));
    const unset = CHANNELS.filter((channel) => !serviceOf(app, channel)).map((channel) => UNSET[channel]);
    if (unset.length > 0)
      app.notices.push(`Each ${unset.join(' and ')} is written as a file to\n  ${outboxFolder(app.settings.DATA_DIR)}`);
  },
});
