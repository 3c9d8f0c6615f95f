import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const SID = `AC${'0'.repeat(32)}`;
const TOKEN = 'stand-in-token';

/** One of Twilio's test numbers, which it refuses as invalid. */
export const INVALID_NUMBER = '+15005550001';

/** Twilio's Messages API on loopback. `outages` holds `[status, code]` answers to give first. */
export async function twilioStandIn() {
  const [sent, outages] = [[], []];
  function answerTo({ method, url, headers }, form) {
    if (headers.authorization !== `Basic ${btoa(`${SID}:${TOKEN}`)}`) return [401, 20003];
    if (method !== 'POST' || url !== `/2010-04-01/Accounts/${SID}/Messages.json`) return [404, 20404];
    if (!headers['content-type'].startsWith('application/x-www-form-urlencoded') || !form.To) return [400, 21604];
    if (!form.From && !form.MessagingServiceSid) return [400, 21603];
    if (!form.Body) return [400, 21602];
    if (form.To === INVALID_NUMBER || !/^\+\d{8,15}$/.test(form.To)) return [400, 21211];
    return outages.shift() ?? [201];
  }
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const [status, code] = answerTo(request, form);
    if (!code) sent.push(form);
    const body = code
      ? { code, status, message: `Refused for ${form.To}` }
      : { sid: `SM${sent.length}`, status: 'queued' };
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    sent,
    outages,
    settings: {
      TWILIO_BASE_URL: `http://127.0.0.1:${server.address().port}`,
      TWILIO_ACCOUNT_SID: SID,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_FROM: '+15005550006',
    },
    stop: () => server.close().closeAllConnections(),
  };
}
