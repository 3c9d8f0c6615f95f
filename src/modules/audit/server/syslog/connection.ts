/** Carries syslog messages: RFC 5426 over UDP, RFC 6587 over TCP and RFC 5425 over TLS. */
import { createSocket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect, isIP } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { connect as connectSecurely, type TLSSocket } from 'node:tls';
import { within } from 'haven-console/server';

export interface Collector {
  server: string;
  port: number;
  protocol: 'udp' | 'tcp' | 'tls';
  framing: 'octetCounting' | 'newline';
}

export class UntrustedCertificate extends Error {}

const CONNECT_MS = 5000;
const WRITE_MS = 15_000;
/** How long a collector gets to close its side, or to reset the connection, once all is written. */
const CONFIRM_MS = 3000;
/** How long a host gets to turn us away: with "port unreachable", or by hanging up. */
const BOUNCE_MS = 100;

/** Where a name has addresses of both families, IPv4 is the one that a collector is surest to listen on. */
async function resolveHost(server: string): Promise<{ address: string; family: number }> {
  const found = await within(CONNECT_MS, lookup(server, { all: true }));
  return found.find(({ family }) => family === 4) ?? (found[0] as (typeof found)[number]);
}

async function sendDatagrams({ server, port }: Collector, messages: string[]): Promise<boolean> {
  const { address, family } = await resolveHost(server);
  const socket = createSocket(family === 6 ? 'udp6' : 'udp4');
  const errors: Error[] = [];
  socket.on('error', (error) => errors.push(error));
  try {
    socket.connect(port, address);
    await once(socket, 'connect');
    for (const message of messages) socket.send(message, (error) => error && errors.push(error));
    await setTimeout(BOUNCE_MS);
    if (errors[0]) throw errors[0];
    return false;
  } finally {
    socket.close();
  }
}

/** A line end inside a message is written as rsyslog writes one, so that no text can pass for an event of its own. */
const FRAMES: Record<Collector['framing'], (message: string) => string> = {
  octetCounting: (message) => `${Buffer.byteLength(message)} ${message}`,
  newline: (message) =>
    `${message.replace(/[\0\r\n]/g, (sign) => `#${sign.charCodeAt(0).toString(8).padStart(3, '0')}`)}\n`,
};

/**
 * Syslog has no acknowledgement, but a collector closes its side only after reading up to the end of ours, and one that
 * closes with bytes unread resets the connection. So each batch has a connection, and a clean close confirms it. Some
 * collectors never close: a batch that they took without a reset counts as delivered, since it would repeat for ever.
 */
async function sendStream(
  { server: host, port, protocol, framing }: Collector,
  messages: string[],
  caFile?: string,
): Promise<boolean> {
  const isSecure = protocol === 'tls';
  const ca = isSecure && caFile ? await readFile(caFile) : undefined;
  const socket = isSecure
    ? connectSecurely({ host, port, ca, servername: isIP(host) ? undefined : host, rejectUnauthorized: true })
    : connect({ host, port });
  try {
    await within(CONNECT_MS, once(socket, isSecure ? 'secureConnect' : 'connect'));
    if (messages.length === 0) return false;
    const closed = once(socket.resume(), 'close').then(() => true);
    // A proxy whose collector is down accepts, and hangs up before there is anything to leave unread.
    if (await Promise.race([closed, setTimeout(BOUNCE_MS)])) throw new Error('ECONNRESET');
    await within(WRITE_MS, once(socket.end(messages.map(FRAMES[framing]).join('')), 'finish'));
    return await Promise.race([closed, setTimeout(CONFIRM_MS, false, { ref: false })]);
  } catch (cause) {
    const reason: unknown = (socket as TLSSocket).authorizationError;
    throw reason ? new UntrustedCertificate(String(reason), { cause }) : cause;
  } finally {
    socket.on('error', () => undefined).destroy();
  }
}

/** Resolves once the messages are sent, to whether their arrival is confirmed. With none, it only tries the way there. */
export const sendToCollector = (collector: Collector, messages: string[], caFile?: string): Promise<boolean> =>
  collector.protocol === 'udp' ? sendDatagrams(collector, messages) : sendStream(collector, messages, caFile);

/** A short cause, such as ECONNREFUSED. */
export const causeOf = (error: unknown): string =>
  String((error as { code?: unknown }).code ?? (error as Error).message).slice(0, 255);
