/** The console's one socket. Features listen to it by message type. */
import { useEffect, useEffectEvent } from 'react';
import { parseJsonOrKeep } from '../../../contract/kinds/kind';
import { LOGIN_ENDED, PING_MS, type SocketMessage } from '../../../contract/socket';
import { hasStatus } from '../../data/api-error';
import { config } from '../../data/config';
import { api } from '../../data/product';
import { signal } from '../../ui/signal';

const RETRY_STEP_MS = 10_000;
const MAX_ATTEMPTS = 10;

/** Not sent by the server: listeners get it whenever the socket opens, to fetch what they missed. */
export const OPENED = 'OPENED';

export const isConnected = signal(false);

/** Not connected, and no longer merely on the first attempt. */
export const isLost = signal(false);

const listeners = new Set<(message: SocketMessage) => void>();

/** One account's attempts to stay connected. */
interface Line {
  attempts: number;
  isConnecting?: boolean;
  socket?: WebSocket;
  retry?: ReturnType<typeof setTimeout>;
}

let line: Line | undefined;

function announce(message: SocketMessage): void {
  for (const listener of [...listeners]) listener(message);
}

function scheduleRetry(own: Line): void {
  if (own !== line || own.retry || own.isConnecting) return;
  isLost.set(true);
  own.attempts = Math.min(own.attempts + 1, MAX_ATTEMPTS);
  own.retry = setTimeout(connectNow, RETRY_STEP_MS * own.attempts);
}

function open(own: Line, token: string): void {
  const address = new URL(`${config.SOCKET_URL.replace(/\/$/, '')}/${token}`, location.href);
  const socket = (own.socket = new WebSocket(address.href.replace(/^http/, 'ws')));
  socket.onopen = () => {
    Object.assign(own, { attempts: 0, isConnecting: false });
    isLost.set(false);
    isConnected.set(true);
    announce({ type: OPENED });
  };
  socket.onmessage = ({ data }) => announce(Object(parseJsonOrKeep(String(data))) as SocketMessage);
  socket.onclose = ({ code }) => {
    if (own !== line) return;
    own.isConnecting = false;
    isConnected.set(false);
    // Asking for a new token meets the 401 that signs this browser out.
    if (code === LOGIN_ENDED) connectNow();
    else scheduleRetry(own);
  };
}

/** Connects without waiting for the retry that is due. */
export function connectNow(): void {
  const own = line;
  if (!own || own.isConnecting || isConnected.get()) return;
  clearTimeout(own.retry);
  Object.assign(own, { retry: undefined, isConnecting: true });
  api
    .socketToken()
    .then(({ response }) => {
      if (own !== line) return;
      sessionStorage.setItem('socketToken', response.socketToken);
      open(own, response.socketToken);
    })
    .catch((error: unknown) => {
      console.warn('The socket could not be opened.', error);
      own.isConnecting = false;
      if (!hasStatus(error, 404)) scheduleRetry(own);
    });
}

/** Sends only while the socket is open, and says whether it was. Otherwise a retry is scheduled. */
export function sendOnSocket(message: SocketMessage): boolean {
  if (isConnected.get()) line?.socket?.send(JSON.stringify(message));
  else if (line) scheduleRetry(line);
  return isConnected.get();
}

/** Keeps the socket open until the returned function is called. */
export function stayConnected(): (() => void) | undefined {
  isLost.set(!config.SOCKET_URL);
  if (!config.SOCKET_URL) return void console.warn('Please assign a SOCKET_URL in constants');
  const own: Line = (line = { attempts: 0 });
  const pings = setInterval(() => sendOnSocket({ type: 'PING' }), PING_MS);
  addEventListener('online', connectNow);
  connectNow();
  return () => {
    line = undefined;
    removeEventListener('online', connectNow);
    clearInterval(pings);
    clearTimeout(own.retry);
    own.socket?.close();
    isConnected.set(false);
  };
}

/** Calls `listener` with the data of each message of this type, for as long as the component is mounted. */
export function useSocketMessage<Data = undefined>(type: string, listener: (data: Data) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const own = (message: SocketMessage): void => void (message.type === type && hear(message.data as Data));
    listeners.add(own);
    return () => void listeners.delete(own);
  }, [type]);
}
