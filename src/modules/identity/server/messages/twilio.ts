import { Undeliverable, type Courier } from './courier';

const TIMEOUT_MS = 10_000;

/** Twilio answers 400 to these too, but they are about the sender, which is the operator's to mend. */
const SENDER_ERRORS = [21210, 21212, 21213, 21603, 21606, 21611, 21659, 21660, 21701, 21703, 21704];

interface TwilioAccount {
  baseUrl: string;
  accountSid: string;
  authToken: string;
  /** A phone number, or the SID of a messaging service. */
  from: string;
}

export function twilioCourier({ baseUrl, accountSid, authToken, from }: TwilioAccount): Courier {
  const url = `${baseUrl.replace(/\/$/, '')}/2010-04-01/Accounts/${encodeURIComponent(accountSid)}/Messages.json`;
  const sender = /^MG[\da-f]{32}$/i.test(from) ? 'MessagingServiceSid' : 'From';
  return async ({ to, text }) => {
    const answer = await fetch(url, {
      method: 'POST',
      headers: { authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` },
      body: new URLSearchParams({ To: to, [sender]: from, Body: text }),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { code } = (await answer.json().catch(() => ({}))) as { code?: number };
    if (answer.ok) return;
    // Twilio's own words are left out, since they quote the number.
    const Fault = answer.status === 400 && !SENDER_ERRORS.includes(code ?? 0) ? Undeliverable : Error;
    throw new Fault(`Twilio answered ${answer.status}${code ? ` with error ${code}` : ''}`);
  };
}
