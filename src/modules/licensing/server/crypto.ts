/** Every step here is one that `openssl` can repeat, so that a product in any language can read its license offline. */
import {
  constants,
  createCipheriv,
  createDecipheriv,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  pbkdf2Sync,
  publicEncrypt,
  randomBytes,
  type KeyObject,
} from 'node:crypto';
import type { App } from 'haven-console/server';

const CIPHER = 'aes-256-cbc';
const MAGIC = Buffer.from('Salted__');
const HEADER_BYTES = 16;
const OPENSSL_ITERATIONS = 10_000;

/** One Ed25519 key for the whole installation. */
export async function signingKey(app: App): Promise<KeyObject> {
  const make = (): string =>
    generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }) as string;
  return createPrivateKey(await app.keys.kept('license-signing', make));
}

export const verificationKey = async (app: App): Promise<string> =>
  createPublicKey(await signingKey(app)).export({ type: 'spki', format: 'pem' }) as string;

/** Each software has its own, so a secret taken from one product opens no other's licenses. */
export const secretOf = (app: App, softwareGuid: string): string => app.keys.sign('license-secret', softwareGuid);

function keyAndIv(secret: string, salt: Buffer): [Buffer, Buffer] {
  const derived = pbkdf2Sync(secret, salt, OPENSSL_ITERATIONS, 48, 'sha256');
  return [derived.subarray(0, 32), derived.subarray(32)];
}

/** As `openssl enc -aes-256-cbc -pbkdf2` writes it. The signature over its hash is what authenticates it. */
export function encrypt(secret: string, text: string): Buffer {
  const salt = randomBytes(HEADER_BYTES - MAGIC.length);
  const cipher = createCipheriv(CIPHER, ...keyAndIv(secret, salt));
  return Buffer.concat([MAGIC, salt, cipher.update(text), cipher.final()]);
}

export function decrypt(secret: string, bytes: Buffer): string {
  const decipher = createDecipheriv(CIPHER, ...keyAndIv(secret, bytes.subarray(MAGIC.length, HEADER_BYTES)));
  return Buffer.concat([decipher.update(bytes.subarray(HEADER_BYTES)), decipher.final()]).toString();
}

/** The secret under a software's own public key. Nothing, unless that is an RSA key. */
export function wrapped(secret: string, publicKey: string | null): Buffer | undefined {
  const key = publicKey ? createPublicKey(publicKey) : undefined;
  if (key?.asymmetricKeyType !== 'rsa') return undefined;
  return publicEncrypt({ key, padding: constants.RSA_PKCS1_OAEP_PADDING, oaepHash: 'sha256' }, Buffer.from(secret));
}
