import { Socket } from 'node:net';
import { within } from 'haven-console/server';
import ipaddr from 'ipaddr.js';
import { Refused, Undeliverable, type Courier } from './courier';

const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };
const DEADLINE_MS = 30_000;

interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

function isLoopback(hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$/g, '').toLowerCase();
  return host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');
}

/**
 * Only the status of RFC 3463 tells a bad mailbox or content from a relay that is misconfigured. Postfix also reports
 * a refused sender at RCPT TO, as 5.1.0.
 */
function isFinal({ command, response = '', responseCode }: SmtpError, status: string): boolean {
  if (command === 'DATA') return /^5\.(6\.\d+|3\.4)$/.test(status);
  const isMailboxBad = /^5\.(1\.(0|1|2|3|6|10)|2\.1)$/.test(status) && !/sender (address|verif)/i.test(response);
  return command === 'RCPT TO' && responseCode !== 552 && isMailboxBad;
}

/** The server's own words are left out, since they quote the address. */
function faultOf(error: SmtpError): Error {
  const { code, command, response = '', responseCode } = error;
  const status = /^\d{3}[ -]([45]\.\d+\.\d+)/.exec(response)?.[1] ?? '';
  const cause = ['SMTP', command, code, responseCode, status].filter(Boolean).join(' ');
  if (code === 'ETLS' && responseCode)
    return new Error(`${cause}: the server offers no STARTTLS, and mail is never sent in clear`);
  if (isFinal(error, status)) return new Undeliverable(cause);
  return responseCode && (command === 'RCPT TO' || command === 'DATA') ? new Refused(cause) : new Error(cause);
}

export function smtpCourier(url: string, from: string, deadlineMs = DEADLINE_MS): Courier {
  const requireTLS = !isLoopback(new URL(url).hostname);
  return async ({ to, subject, text, html }) => {
    const { createTransport } = await import('nodemailer');
    // Our own socket, since closing the transport does not end a conversation that is under way.
    const socket = new Socket();
    const transport = createTransport({ url, requireTLS, socket, ...TIMEOUTS });
    try {
      await within(deadlineMs, transport.sendMail({ from, to: { name: '', address: to }, subject, text, html }));
    } catch (error) {
      socket.destroy();
      throw faultOf(error as SmtpError);
    } finally {
      transport.close();
    }
  };
}
