import type { RawData, WebSocket } from 'ws';
import { parseJsonOrKeep } from '../../../contract/kinds/kind';
import { PING_MS, type SocketMessage } from '../../../contract/socket';
import type { App } from '../../core/app';
import { connectionsOf, deliver, POLICY_VIOLATION, type Connection } from './connections';

const RATE = { messages: 30, windowMs: 10_000 };
const MAX_PER_LOGIN = 20;

function answerTo(raw: RawData): SocketMessage {
  const text = String(raw);
  const { type = text, data } = Object(parseJsonOrKeep(text)) as Partial<SocketMessage>;
  if (typeof type === 'string' && type.toUpperCase() === 'PING') return { type: 'PONG' };
  if (type === 'ECHO' && typeof data === 'string') return { type, data };
  return { type: 'ERROR', data: 'UNKNOWN_MESSAGE' };
}

/** Returns a function that counts one message, and says whether it is still within the rate. */
function rateMeter(): () => boolean {
  let window = { endsAt: 0, count: 0 };
  return () => {
    if (Date.now() >= window.endsAt) window = { endsAt: Date.now() + RATE.windowMs, count: 0 };
    return ++window.count <= RATE.messages;
  };
}

/**
 * Pings, so that no proxy finds the socket idle. Less often, it drops a peer that has gone silent, and notices an ended
 * login even if the peer never pings.
 */
function watch(app: App, connection: Connection): NodeJS.Timeout[] {
  const { socket } = connection;
  const pingMs = app.settings.SOCKET_PING_SECONDS * 1000;
  let isAlive = true;
  socket.on('pong', () => (isAlive = true));
  const check = (): void => {
    if (!isAlive) return socket.terminate();
    isAlive = false;
    void deliver(app, connection, () => undefined);
  };
  return [setInterval(() => socket.ping(), pingMs).unref(), setInterval(check, Math.max(PING_MS, 2 * pingMs)).unref()];
}

/** Serves one admitted socket until it closes. */
export function converse(app: App, socket: WebSocket, opener: Connection['opener']): void {
  const connections = connectionsOf(app);
  if ([...connections].filter((other) => other.opener.loginId === opener.loginId).length >= MAX_PER_LOGIN)
    return socket.close(POLICY_VIOLATION, 'TOO_MANY_CONNECTIONS');

  const connection: Connection = { socket, opener, delivered: Promise.resolve() };
  const isWithinRate = rateMeter();
  const timers = watch(app, connection);
  connections.add(connection);
  socket.on('message', (raw) => {
    if (isWithinRate()) void deliver(app, connection, () => answerTo(raw));
    else socket.close(POLICY_VIOLATION, 'TOO_MANY_REQUESTS');
  });
  socket.on('close', () => {
    for (const timer of timers) clearInterval(timer);
    connections.delete(connection);
  });
}
