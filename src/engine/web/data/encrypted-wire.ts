/** `transmit`, with the body and the answer encrypted. It is loaded when the first call needs it. */
import {
  cipherOf,
  ENCRYPTED_PART,
  fromBase64,
  KEY_BYTES,
  PROJECT_HEADER,
  randomBytes,
  toBase64,
  webCrypto,
  WRAPPED_KEY_HEADER,
  type Bytes,
  type Cipher,
  type Primitives,
} from '../../contract/cipher';
import { ApiError } from './api-error';
import { failureIn, isObject, payloadOf } from './envelope';
import { parsed, transmit, type Incoming, type Outgoing } from './wire';

export interface Toolkit extends Primitives {
  wrap(publicKey: string, key: Bytes): Promise<Bytes>;
}

interface Channel {
  cipher: Cipher;
  /** How the key is named, in the envelope and in a header. */
  naming: { key: string } | { projectId: string };
}

const native: Toolkit = {
  ...webCrypto,
  async wrap(publicKey, key) {
    const der = fromBase64(publicKey.replace(/-----[^-]+-----|\s/g, ''));
    const imported = await crypto.subtle.importKey('spki', der, { name: 'RSA-OAEP', hash: 'SHA-256' }, false, [
      'encrypt',
    ]);
    return new Uint8Array(await crypto.subtle.encrypt('RSA-OAEP', imported, key));
  },
};

const publicKeys = new Map<string, Promise<string>>();
const projects = new Map<string, Promise<Channel>>();

/** Calls that start together share one request, and a failed one is not remembered. */
function remembered<T>(cache: Map<string, Promise<T>>, endpoint: string, make: () => Promise<T>): Promise<T> {
  const known = cache.get(endpoint);
  if (known) return known;
  const made = make();
  cache.set(endpoint, made);
  made.catch(() => cache.delete(endpoint));
  return made;
}

async function keyCall<T>(endpoint: string, request: Pick<Outgoing, 'method' | 'headers' | 'body'>): Promise<T> {
  const incoming = await transmit({ ...request, url: `${endpoint}/api/v1/encryption/key` });
  const failure = failureIn(incoming.status, parsed(incoming));
  if (failure) throw failure;
  return payloadOf(parsed(incoming)) as T;
}

async function freshChannel(endpoint: string): Promise<Channel> {
  const toolkit = crypto.subtle ? native : (await import('./forge-crypto')).forgeCrypto;
  const publicKey = await remembered(
    publicKeys,
    endpoint,
    async () => (await keyCall<{ publicKey: string }>(endpoint, { method: 'GET', headers: {} })).publicKey,
  );
  const key = randomBytes(KEY_BYTES);
  return { cipher: await cipherOf(key, toolkit), naming: { key: toBase64(await toolkit.wrap(publicKey, key)) } };
}

async function registeredChannel(endpoint: string): Promise<Channel> {
  const { cipher, naming } = await freshChannel(endpoint);
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(naming) };
  const { projectId } = await keyCall<{ projectId: string }>(endpoint, request);
  return { cipher, naming: { projectId } };
}

async function sealedBody({ cipher, naming }: Channel, body: Outgoing['body']): Promise<Outgoing['body']> {
  const seal = async (text: string): Promise<string> =>
    JSON.stringify({ ...naming, ...(await cipher.seal('request', text)) });
  if (!(body instanceof FormData)) return body ? seal(body) : body;
  const fields: Record<string, string | string[]> = {};
  const form = new FormData();
  body.forEach((value, name) => {
    if (typeof value !== 'string') form.append(name, value);
    else fields[name] = fields[name] === undefined ? value : [fields[name], value].flat();
  });
  form.append(ENCRYPTED_PART, await seal(JSON.stringify(fields)));
  return form;
}

/** A refusal may be plain, since the server may not have got as far as the key. A success never is. */
async function openedAnswer({ cipher }: Channel, incoming: Incoming): Promise<Incoming> {
  const body = parsed(incoming);
  if (incoming.status >= 400 && !(isObject(body) && 'mac' in body)) return incoming;
  const text = await cipher.open('answer', body).catch(() => {
    throw new ApiError(502, [{ msg: 'BAD_ENCRYPTION_KEY' }]);
  });
  return { ...incoming, text };
}

async function exchange(mode: 'rsa' | 'aes', endpoint: string, outgoing: Outgoing): Promise<Incoming> {
  const channel = await (mode === 'rsa'
    ? freshChannel(endpoint)
    : remembered(projects, endpoint, () => registeredChannel(endpoint)));
  const { naming } = channel;
  const headers = {
    ...outgoing.headers,
    ...('key' in naming ? { [WRAPPED_KEY_HEADER]: naming.key } : { [PROJECT_HEADER]: naming.projectId }),
  };
  const incoming = await transmit({ ...outgoing, headers, body: await sealedBody(channel, outgoing.body) });
  const failure = incoming.status === 400 ? failureIn(400, parsed(incoming)) : undefined;
  if (failure?.message === 'BAD_ENCRYPTION_KEY') throw failure;
  return openedAnswer(channel, incoming);
}

/** A key that the server does not know, such as an expired one, is replaced once. The refused call did nothing. */
export async function transmitEncrypted(mode: 'rsa' | 'aes', endpoint: string, outgoing: Outgoing): Promise<Incoming> {
  try {
    return await exchange(mode, endpoint, outgoing);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 400 || error.message !== 'BAD_ENCRYPTION_KEY') throw error;
    publicKeys.delete(endpoint);
    projects.delete(endpoint);
    return exchange(mode, endpoint, outgoing);
  }
}
