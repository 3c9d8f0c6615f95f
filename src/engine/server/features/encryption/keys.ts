import { createPrivateKey, createPublicKey, generateKeyPair } from 'node:crypto';
import { promisify } from 'node:util';
import { fromBase64, KEY_BYTES, toBase64, type Bytes } from '../../../contract/cipher';
import { keptKey } from '../../core/kept-key';
import type { App } from '../../core/app';

export const PROJECT_SECONDS = 24 * 3600;

const keyPair = keptKey(
  'exchange-rsa',
  async () => (await promisify(generateKeyPair)('rsa', { modulusLength: 3072 })).privateKey,
  async (pem) => ({
    publicKey: createPublicKey(pem).export({ type: 'spki', format: 'pem' }).toString(),
    privateKey: await crypto.subtle.importKey(
      'pkcs8',
      new Uint8Array(createPrivateKey(pem).export({ type: 'pkcs8', format: 'der' })),
      { name: 'RSA-OAEP', hash: 'SHA-256' },
      false,
      ['decrypt'],
    ),
  }),
);

export const publicKeyOf = async (app: App): Promise<string> => (await keyPair(app)).publicKey;

export async function unwrap(app: App, wrapped: string): Promise<Bytes> {
  const { privateKey } = await keyPair(app);
  const key = new Uint8Array(await crypto.subtle.decrypt('RSA-OAEP', privateKey, fromBase64(wrapped)));
  if (key.length !== KEY_BYTES) throw new Error('The key has the wrong length.');
  return key;
}

/** A project's id is its key, sealed. So any server can read it, and a stranger who registers keys fills no table. */
export const projectIdOf = (app: App, key: Bytes): string =>
  app.keys.seal('project', `${Date.now() + PROJECT_SECONDS * 1000} ${toBase64(key)}`);

export function keyOfProject(app: App, projectId: string): Bytes {
  const [expires, key = ''] = app.keys.unseal('project', projectId).split(' ');
  if (Number(expires) < Date.now()) throw new Error('The project has expired.');
  return fromBase64(key);
}
