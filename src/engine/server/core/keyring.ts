import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Db, Store } from '../store/database';
import type { Settings } from './settings';
import { StartupError } from './startup-error';

export const SECRET_FILE = 'secret.key';

/** The kept key that shows whether a secret fits the data. */
export const PROOF = 'proof';

const findSealed = async (db: Db, name: string): Promise<string | undefined> =>
  (await db.selectFrom('keyring').select('sealed').where('name', '=', name).executeTakeFirst())?.sealed;

/** The keys that are derived from SECRET_KEY, each for one purpose. */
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
}

/** Every key of the installation, all resting on SECRET_KEY. */
export class Keyring extends DerivedKeys {
  constructor(
    secret: string,
    private readonly store: Store,
  ) {
    super(secret);
  }

  /** A key that cannot be derived, such as a key pair: made once for all servers, and kept sealed. Not for use inside a write. */
  async kept(name: string, make: () => string | Promise<string>): Promise<string> {
    let sealed = await findSealed(this.store.db, name);
    if (!sealed) {
      const fresh = this.seal(name, await make());
      sealed = await this.store.transaction(async (db) => {
        await db
          .insertInto('keyring')
          .values({ name, sealed: fresh })
          .onConflict((clash) => clash.doNothing())
          .execute();
        return (await findSealed(db, name)) as string;
      });
    }
    return this.unseal(name, sealed);
  }
}

async function secretOf({ SECRET_KEY, DATA_DIR }: Settings, store: Store): Promise<string> {
  if (SECRET_KEY) return SECRET_KEY;
  const file = join(DATA_DIR, SECRET_FILE);
  if (!existsSync(file)) {
    if (await findSealed(store.db, PROOF))
      throw new StartupError(`SECRET_KEY is not set and ${file} is missing, but the data needs its key.`);
    writeFileSync(file, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
  }
  return readFileSync(file, 'utf8').trim();
}

export async function openKeyring(settings: Settings, store: Store): Promise<Keyring> {
  const keyring = new Keyring(await secretOf(settings, store), store);
  await keyring
    .kept(PROOF, () => PROOF)
    .catch((cause: unknown) => {
      throw new StartupError('SECRET_KEY is not the key that this data was written with.', { cause });
    });
  return keyring;
}
