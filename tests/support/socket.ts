import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';

export const socketTokenOf = async (caller) => (await caller.get('/login-session/socket-token')).response.socketToken;

/** A real socket to the server. Rejects with the HTTP status if it is refused. */
export async function connect(server, token, options = {}) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/socket/${token}`, options);
  const received = [];
  socket.on('message', (raw) => received.push(JSON.parse(String(raw))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await new Promise((resolve, reject) => socket.on('open', resolve).on('error', reject));
  onTestFinished(() => socket.terminate());
  const ofType = (type) => received.filter((message) => message.type === type);
  const next = (type, count = 1) => vi.waitUntil(() => ofType(type)[count - 1], { timeout: 20_000 });
  return {
    socket,
    /** Resolves to the close code. */
    closed,
    ofType,
    next,
    /** Resolves once all that the server had queued for this socket has arrived. */
    drained() {
      socket.send('{"type":"PING"}');
      return next('PONG', ofType('PONG').length + 1);
    },
  };
}

export const socketOf = async (server, caller, options?) => connect(server, await socketTokenOf(caller), options);
