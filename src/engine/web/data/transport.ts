/** Every call of the console passes here: endpoint, token, encryption, envelope and the 401 rule. */
import { signal } from '../ui/signal';
import { ApiError, isAbort } from './api-error';
import { withKey } from './attempts';
import { basePath } from './base-path';
import { noteServerTime } from './clock';
import { config } from './config';
import { failureIn, payloadOf } from './envelope';
import { noteListOptions } from './list-options';
import { hasRestrictedRole } from './product';
import { endSession, session } from './session';
import { parsed, transmit, type Incoming, type Outgoing } from './wire';

export interface CallOptions extends Pick<Outgoing, 'body' | 'signal' | 'onProgress'> {
  method?: string;
  /** Sends no token, so a 401 signs nobody out. */
  anonymous?: boolean;
  /** A token to send in place of the stored one. */
  bearer?: string;
  /** Stands in for the body in telling whether this is an earlier call tried again. */
  identity?: string;
}

export interface Answer extends Pick<Incoming, 'header'> {
  body: unknown;
  payload: unknown;
}

/** The latest 403, for whatever must react to rights that have changed. */
export const lastRefusal = signal<ApiError | undefined>(undefined);

export function endpoint(): string {
  const isClient = hasRestrictedRole(session.get()?.user);
  return ((isClient && config.clientEndpoint) || config.adminEndpoint || basePath).replace(/\/$/, '');
}

/** Set once the server has asked for encryption that the settings do not, as it does of a flagged account. */
let isEncryptionDemanded = false;

async function exchange(base: string, outgoing: Outgoing): Promise<Incoming> {
  if (config.encryption === 'off' && !isEncryptionDemanded) {
    const incoming = await transmit(outgoing);
    if (incoming.status !== 400 || failureIn(400, parsed(incoming))?.message !== 'ENCRYPTION_REQUIRED') return incoming;
    isEncryptionDemanded = true;
  }
  const { transmitEncrypted } = await import('./encrypted-wire');
  return transmitEncrypted(config.encryption === 'rsa' ? 'rsa' : 'aes', base, outgoing);
}

/** Backends that have said that they take `Idempotency-Key`. Another origin's CORS may refuse a call for that header. */
const takingKeys = new Set<string>();

const takesKeys = (base: string): boolean =>
  takingKeys.has(base) || new URL(base, location.href).origin === location.origin;

export const call = (path: string, options: CallOptions = {}): Promise<Answer> =>
  options.method === 'POST'
    ? withKey({ url: path, body: options.identity ?? options.body }, (key) => callOnce(path, options, key))
    : callOnce(path, options);

async function callOnce(
  path: string,
  { method = 'GET', anonymous, bearer, identity: _identity, ...rest }: CallOptions,
  key?: string,
): Promise<Answer> {
  const base = endpoint();
  const token = bearer ?? (anonymous ? undefined : session.get()?.token);
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(typeof rest.body === 'string' && { 'content-type': 'application/json' }),
    ...(key && takesKeys(base) && { 'idempotency-key': key }),
  };
  const incoming = await exchange(base, { ...rest, method, url: base + path, headers }).catch((error: unknown) => {
    throw isAbort(error) || error instanceof ApiError ? error : new ApiError(0, [{ msg: 'NETWORK' }]);
  });
  noteServerTime(incoming.header('date'));
  noteListOptions(base, incoming);
  if (incoming.header('accept-idempotency-key')) takingKeys.add(base);
  const body = parsed(incoming);
  const failure = failureIn(incoming.status, body);
  if (!failure) return { body, payload: payloadOf(body), header: incoming.header };
  if (failure.status >= 500) failure.requestId = incoming.header('x-request-id') ?? undefined;
  // A late answer to an earlier account must not sign out the present one.
  if (failure.status === 401 && token && token === session.get()?.token) endSession();
  if (failure.status === 403) lastRefusal.set(failure);
  throw failure;
}

/** Pass this to a generated client to make the call without the stored token. */
export const ANONYMOUS: RequestInit = { credentials: 'omit' };

/** Pass this to a generated client to make the call as an account that is not the present one. */
export const withToken = (bearer: string): RequestInit & { bearer: string } => ({ bearer });

/** What the generated clients call. Whatever the backend's envelope, they get the described one. */
export async function send<T>(path: string, init: RequestInit & { bearer?: string }): Promise<T> {
  const { method, body, signal: abort, credentials, bearer } = init;
  const options = {
    method,
    body: body as Outgoing['body'],
    signal: abort ?? undefined,
    anonymous: credentials === 'omit',
    bearer,
  };
  const { payload } = await call(path, options);
  return { status: 200, response: payload, data: payload } as T;
}
