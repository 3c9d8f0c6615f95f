/** Carries syslog messages: RFC 5426 over UDP, RFC 6587 over TCP and RFC 5425 over TLS. */
import { createSocket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect, isIP } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { connect as connectSecurely, type TLSSocket } from 'node:tls';

export interface Collector {
  server: string;
  port: number;
  protocol: 'udp' | 'tcp' | 'tls';
}

export class UntrustedCertificate extends Error {}

const CONNECT_MS = 5000;
const CONFIRM_MS = 15_000;
/** How long a host gets to turn us away: with "port unreachable", or by hanging up. */
const BOUNCE_MS = 100;

/** Where a name has addresses of both families, IPv4 is the one that a collector is surest to listen on. */
async function resolveHost(server: string): Promise<{ address: string; family: number }> {
  const found = await lookup(server, { all: true });
  return found.find(({ family }) => family === 4) ?? (found[0] as (typeof found)[number]);
}

async function sendDatagrams({ server, port }: Collector, messages: string[]): Promise<void> {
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
  } finally {
    socket.close();
  }
}

const framed = (message: string): string => `${Buffer.byteLength(message)} ${message}`;

/**
 * Syslog has no acknowledgement, but a collector closes its side only after reading up to the end of ours, and one that
 * closes with bytes unread resets the connection. So each batch has a connection, and a clean close confirms it.
 */
async function sendStream(
  { server: host, port, protocol }: Collector,
  messages: string[],
  caFile?: string,
): Promise<void> {
  const isSecure = protocol === 'tls';
  const ca = isSecure && caFile ? await readFile(caFile) : undefined;
  const socket = isSecure
    ? connectSecurely({ host, port, ca, servername: isIP(host) ? undefined : host, rejectUnauthorized: true })
    : connect({ host, port });
  socket.setTimeout(CONNECT_MS, () => socket.destroy(Object.assign(new Error('No answer'), { code: 'ETIMEDOUT' })));
  try {
    await once(socket, isSecure ? 'secureConnect' : 'connect');
    if (messages.length === 0) return void socket.on('error', () => undefined).end();
    const closed = once(socket.setTimeout(CONFIRM_MS).resume(), 'close');
    // A proxy whose collector is down accepts, and hangs up before there is anything to leave unread.
    if (await Promise.race([closed, setTimeout(BOUNCE_MS)])) throw new Error('ECONNRESET');
    socket.end(messages.map(framed).join(''));
    await closed;
  } catch (cause) {
    const reason: unknown = (socket as TLSSocket).authorizationError;
    throw reason ? new UntrustedCertificate(String(reason), { cause }) : cause;
  }
}

/** Resolves once the messages have arrived, as far as the protocol can tell. With none, it only tries the way there. */
export const sendToCollector = (collector: Collector, messages: string[], caFile?: string): Promise<void> =>
  collector.protocol === 'udp' ? sendDatagrams(collector, messages) : sendStream(collector, messages, caFile);

/** A short cause, such as ECONNREFUSED. */
export const causeOf = (error: unknown): string =>
  String((error as { code?: unknown }).code ?? (error as Error).message).slice(0, 255);
