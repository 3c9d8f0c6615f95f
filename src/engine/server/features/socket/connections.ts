import type { WebSocket } from 'ws';
import { LOGIN_ENDED, type SocketMessage } from '../../../contract/socket';
import { actorOfHolder, type Actor } from '../../access/actor';
import { perApp, type App } from '../../core/app';

declare module '../../core/bus' {
  interface Topics {
    socketMessage: { userIds: number[]; message: SocketMessage };
  }
}

export const POLICY_VIOLATION = 1008;

export interface Connection {
  socket: WebSocket;
  /** Who opened it and from where, with their rights as last looked up. */
  opener: Actor & { loginId: number };
  /** The last delivery, which the next one waits for, so that messages keep their order. */
  delivered: Promise<void>;
}

/** Says what a connection is to be sent, given its actor as they are now. */
type Compose = (actor: Actor) => SocketMessage | undefined | Promise<SocketMessage | undefined>;

/** The connections of this server alone. */
export const connectionsOf = perApp(() => new Set<Connection>());

export const hasConnections = (app: App): boolean => connectionsOf(app).size > 0;

/** Every delivery looks the login up first, and closes the socket of one that has ended. */
export function deliver(app: App, connection: Connection, compose: Compose): Promise<void> {
  const { socket, opener } = connection;
  const send = async (): Promise<void> => {
    if (socket.readyState !== socket.OPEN) return;
    const actor = await actorOfHolder(app, 'login', opener.loginId);
    if (!actor) return socket.close(LOGIN_ENDED);
    connection.opener = { ...actor, loginId: opener.loginId, ip: opener.ip, origin: opener.origin };
    const message = await compose(connection.opener);
    if (message) socket.send(JSON.stringify(message));
  };
  connection.delivered = connection.delivered
    .then(send)
    .catch((err: unknown) => app.log.error({ err }, 'socket delivery failed'));
  return connection.delivered;
}

/**
 * Sends to the connections of this server. Call it from a bus listener, which runs on every server. `only` chooses
 * without a query, and each connection that it lets through costs one.
 */
export async function sendToEach(
  app: App,
  compose: Compose,
  only: (opener: Actor) => boolean = () => true,
): Promise<void> {
  const chosen = [...connectionsOf(app)].filter(({ opener }) => only(opener));
  await Promise.all(chosen.map((connection) => deliver(app, connection, compose)));
}

/** Sends to these users wherever they are connected. Inside a write, call it from `afterCommit`. */
export const sendToUsers = (app: App, userIds: number[], message: SocketMessage): void =>
  app.bus.publish('socketMessage', { userIds, message });

/** Closes connections of this server, as by their `ip`. Call it from a bus listener, which runs on every server. */
export function closeSockets(app: App, isShutOut: (opener: Actor) => boolean): void {
  for (const { socket, opener } of connectionsOf(app)) if (isShutOut(opener)) socket.close(POLICY_VIOLATION);
}
