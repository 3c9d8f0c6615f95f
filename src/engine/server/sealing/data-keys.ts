import { createCipheriv, createDecipheriv, createHmac, createSecretKey, hkdfSync, randomBytes } from 'node:crypto';
import type { KeyObject } from 'node:crypto';

/** No text that the product accepts holds this control character, so it tells a sealed value from any other. */
const MARK = '\u0001';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export const isSealed = (value: unknown): value is string => typeof value === 'string' && value.startsWith(MARK);

const keyFor = (purpose: string, dataKey: string): KeyObject =>
  createSecretKey(Buffer.from(hkdfSync('sha256', dataKey, 'haven-console', purpose, 32)));

/** The random keys that seal stored values. A value is the mark, its key's version, a colon, and AES-256-GCM in base64. */
export class DataKeys {
  /** The newest, counted from 1. */
  readonly version: number;
  readonly #sealing: KeyObject[];
  readonly #digesting?: KeyObject;
  readonly #prefix: string;

  /** Oldest first. */
  constructor(keys: string[]) {
    const newest = keys.at(-1);
    this.version = keys.length;
    this.#sealing = keys.map((key) => keyFor('values', key));
    this.#digesting = newest === undefined ? undefined : keyFor('digests', newest);
    this.#prefix = `${MARK}${this.version}:`;
  }

  isNewest(value: unknown): boolean {
    return typeof value === 'string' && value.startsWith(this.#prefix);
  }

  /** It opens only at the same `place`. */
  seal(place: string, text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.#sealing.at(-1) as KeyObject, nonce).setAAD(Buffer.from(place));
    return (
      this.#prefix + Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64')
    );
  }

  /** Nothing for a value that was not sealed for this place, or has been changed since. */
  open(place: string, sealed: string): string | undefined {
    const colon = sealed.indexOf(':');
    const key = this.#sealing[Number(sealed.slice(MARK.length, colon)) - 1];
    const bytes = Buffer.from(sealed.slice(colon + 1), 'base64');
    if (!key || !isSealed(sealed) || bytes.length < NONCE_BYTES + TAG_BYTES) return undefined;
    const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAAD(Buffer.from(place)).setAuthTag(bytes.subarray(-TAG_BYTES));
    const text = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    try {
      decipher.final();
    } catch {
      return undefined;
    }
    return text.toString();
  }

  /** The same for the same text, so that a unique field can be checked without being read. */
  digest(place: string, text: string): string {
    return createHmac('sha256', this.#digesting as KeyObject)
      .update(JSON.stringify([place, text]))
      .digest('base64url');
  }
}
