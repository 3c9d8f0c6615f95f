import { lookup } from 'node:dns/promises';
import { request as http } from 'node:http';
import { request as https } from 'node:https';
import type { App, Stored } from 'haven-console/server';
import { Webhook } from 'standardwebhooks';
import { REFUSED } from './addresses';
import { secretOf } from './secrets';
import { guardOf } from './settings';

const DEADLINE_MS = 15_000;

export type Message = Pick<Stored<'webhookDelivery'>, 'messageId' | 'body'>;

/** Gives the cause of a failure, or null. Only the status is read, so no redirect is followed and no answer kept. */
export async function post(
  app: App,
  webhook: Stored<'webhook'>,
  message: Message,
  stop?: AbortSignal,
): Promise<string | null> {
  const [url, guard, now, body] = [new URL(webhook.url), guardOf(app), new Date(), message.body ?? ''];
  if (guard.refuses(url)) return REFUSED;
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Haven-Console-Webhooks',
    'webhook-id': message.messageId,
    'webhook-timestamp': Math.floor(now.getTime() / 1000),
    'webhook-signature': new Webhook(secretOf(app, webhook)).sign(message.messageId, now, body),
  };
  const checked = guard.lookupWith((host) => lookup(host, { all: true }));
  let deadline: NodeJS.Timeout | undefined;
  return new Promise<string | null>((resolve, reject) => {
    const options = { method: 'POST', headers, agent: false, lookup: checked, signal: stop };
    const request = (url.protocol === 'https:' ? https : http)(url, options, ({ statusCode = 0 }) => {
      resolve(statusCode >= 200 && statusCode < 300 ? null : `HTTP ${statusCode}`);
      request.destroy();
    });
    deadline = setTimeout(() => {
      resolve('ETIMEDOUT');
      request.destroy();
    }, DEADLINE_MS);
    request.on('error', reject).end(body);
  })
    .catch(({ code }: NodeJS.ErrnoException) => code ?? 'EPROTO')
    .finally(() => clearTimeout(deadline));
}
