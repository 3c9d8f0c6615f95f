import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes, timingSafeEqual } from 'node:crypto';

/** The keys that are derived from one secret, each for one purpose. */
export class DerivedKeys {
  readonly #derived = new Map<string, Buffer>();

  constructor(private readonly secret: string) {}

  key(purpose: string): Buffer {
    const key =
      this.#derived.get(purpose) ?? Buffer.from(hkdfSync('sha256', this.secret, 'haven-console', purpose, 32));
    this.#derived.set(purpose, key);
    return key;
  }

  sign(purpose: string, text: string): string {
    return createHmac('sha256', this.key(purpose)).update(text).digest('base64url');
  }

  verify(purpose: string, text: string, signature: string): boolean {
    const [expected, given] = [Buffer.from(this.sign(purpose, text)), Buffer.from(signature)];
    return expected.length === given.length && timingSafeEqual(expected, given);
  }

  seal(purpose: string, text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv('aes-256-gcm', this.key(`seal:${purpose}`), nonce);
    const body = Buffer.concat([cipher.update(text), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
  }

  unseal(purpose: string, sealed: string): string {
    const bytes = Buffer.from(sealed, 'base64url');
    const decipher = createDecipheriv('aes-256-gcm', this.key(`seal:${purpose}`), bytes.subarray(0, 12));
    decipher.setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  }

  /** Nothing if it was sealed under another secret, or has been changed since. */
  tryUnseal(purpose: string, sealed: string): string | undefined {
    try {
      return this.unseal(purpose, sealed);
    } catch {
      return undefined;
    }
  }
}
