import type { App } from 'haven-console/server';
import type { Courier } from './courier';
import { outboxCourier } from './outbox';
import type { Channel } from './queue';
import { smtpCourier } from './smtp';
import { twilioCourier } from './twilio';

/** The outside service that the settings name for a channel, if any. */
export function serviceOf({ settings, url }: App, channel: Channel): Courier | undefined {
  if (channel === 'mail') {
    const from = settings.MAIL_FROM ?? `${JSON.stringify(settings.GROUP_NAME)} <no-reply@${new URL(url).hostname}>`;
    return settings.SMTP_URL ? smtpCourier(settings.SMTP_URL, from) : undefined;
  }
  const { TWILIO_ACCOUNT_SID: accountSid, TWILIO_AUTH_TOKEN: authToken, TWILIO_FROM: from } = settings;
  if (!accountSid || !authToken || !from) return undefined;
  return twilioCourier({ baseUrl: settings.TWILIO_BASE_URL, accountSid, authToken, from });
}

export const courierOf = (app: App, channel: Channel): Courier =>
  serviceOf(app, channel) ?? outboxCourier(app.settings.DATA_DIR, channel);
