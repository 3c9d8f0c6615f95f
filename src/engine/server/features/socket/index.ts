import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { SocketMessage } from '../../../contract/socket';
import { actorOfHolder } from '../../access/actor';
import { admitCaller } from '../../access/admission';
import { signToken, verifyToken } from '../../access/bearer-tokens';
import type { App } from '../../core/app';
import { forbidden, unauthenticated } from '../../core/failure';
import { withOperations } from '../../core/feature';
import { located } from '../../http/caller';
import { connectionsOf, sendToEach, type Connection } from './connections';
import { converse } from './conversation';

export { closeSockets, hasConnections, sendToEach, sendToUsers } from './connections';

const TOKEN = 'socket';
/** Short, since the token travels in an address, which a proxy may log. */
const TOKEN_MS = 10 * 60_000;
const MAX_MESSAGE_BYTES = 4096;

/** Only browsers send an origin; the mobile app has none. */
function isOwnOrigin({ url, settings }: App, { headers: { origin }, host }: FastifyRequest): boolean {
  if (origin === undefined || origin === new URL(url).origin || settings.ALLOWED_ORIGINS.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}

async function admit(app: App, request: FastifyRequest<{ Params: { socketToken: string } }>): Promise<void> {
  if (!isOwnOrigin(app, request)) throw forbidden('ORIGIN_NOT_ALLOWED');
  const claims = await verifyToken(app, TOKEN, request.params.socketToken);
  const actor = claims && (await actorOfHolder(app, 'login', Number(claims.sid)));
  if (!actor) throw unauthenticated();
  request.actor = located(app, request, actor);
  await admitCaller(app, request.actor);
}

function reach(app: App, userIds: number[] | undefined, message?: SocketMessage): Promise<void> {
  const chosen = userIds && new Set(userIds);
  return sendToEach(
    app,
    () => message,
    ({ userId }) => chosen?.has(userId as number) ?? true,
  );
}

/** Checks the logins behind these accounts' sockets, or behind all, and renews their rights. */
export const recheckSockets = (app: App, userIds?: number[]): Promise<void> => reach(app, userIds);

async function serveSocket(server: FastifyInstance, app: App): Promise<void> {
  await server.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    // The library has sent the close code that names the peer's fault.
    errorHandler: (_error, socket) => socket.close(),
    // A polite close would wait for peers that have gone.
    preClose() {
      for (const client of server.websocketServer.clients) client.terminate();
      server.websocketServer.close();
    },
  });
  server.get<{ Params: { socketToken: string } }>(
    '/socket/:socketToken',
    { websocket: true, preValidation: (request) => admit(app, request) },
    (socket, { actor }) => converse(app, socket, actor as Connection['opener']),
  );

  app.bus.subscribe('socketMessage', ({ userIds, message }) => reach(app, userIds, message));
}

export const socket = withOperations('socket', {
  handlers: {
    socketToken: async ({ app, actor }) => ({
      socketToken: await signToken(app, TOKEN, { sid: actor.loginId }, new Date(Date.now() + TOKEN_MS)),
    }),
  },
  http: serveSocket,
  stop: async (app) => void (await Promise.all([...connectionsOf(app)].map(({ delivered }) => delivered))),
});
