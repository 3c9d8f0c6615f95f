import { randomBytes } from 'node:crypto';
import type { Db, Store } from '../store/database';
import { DerivedKeys } from './derived-keys';
import { StartupError } from './startup-error';

/** The kept key that shows whether a secret fits the data. */
export const PROOF = 'proof';

/** Kept keys that come in a numbered series, as `data-key:2`. */
export const DATA_KEY = 'data-key';
export const FORMER_SECRET = 'former-secret';

export class WrongSecret extends StartupError {
  constructor() {
    super('SECRET_KEY is not the key that this data was written with.');
  }
}

export const newKey = (): string => randomBytes(32).toString('base64url');

export const findSealed = async (db: Db, name: string): Promise<string | undefined> =>
  (await db.selectFrom('keyring').select('sealed').where('name', '=', name).executeTakeFirst())?.sealed;

/** The keys of a series, oldest first. */
export async function keptSeries(db: Db, secret: DerivedKeys, series: string): Promise<string[]> {
  const rows = await db.selectFrom('keyring').selectAll().where('name', 'like', `${series}:%`).orderBy('id').execute();
  return rows.map(({ name, sealed }) => {
    const key = secret.tryUnseal(name, sealed);
    if (key === undefined) throw new WrongSecret();
    return key;
  });
}

/** Every key of the installation. All rest on SECRET_KEY, under which the secrets that it has replaced are kept too. */
export class Keyring {
  /** What it signs stops being valid when SECRET_KEY is replaced, as a login or a signed address must. */
  readonly present: DerivedKeys;
  readonly #first: DerivedKeys;

  constructor(
    /** Oldest first. */
    readonly generations: DerivedKeys[],
    private readonly store: Store,
  ) {
    this.#first = generations[0] as DerivedKeys;
    this.present = generations.at(-1) as DerivedKeys;
  }

  /** A digest that stays the same for the installation's life, so it can be stored and looked up. */
  sign(purpose: string, text: string): string {
    return this.#first.sign(purpose, text);
  }

  verify(purpose: string, text: string, signature: string): boolean {
    return this.#first.verify(purpose, text, signature);
  }

  /** The place among `generations` of the secret that made the signature, or -1. */
  signerOf(purpose: string, text: string, signature: string): number {
    return this.generations.findLastIndex((keys) => keys.verify(purpose, text, signature));
  }

  seal(purpose: string, text: string): string {
    return this.present.seal(purpose, text);
  }

  unseal(purpose: string, sealed: string): string {
    for (const keys of this.generations.slice(1).reverse()) {
      const text = keys.tryUnseal(purpose, sealed);
      if (text !== undefined) return text;
    }
    return this.#first.unseal(purpose, sealed);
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
    return this.present.unseal(name, sealed);
  }

  /** The keys that `name` stood for until a rotation after `since`. */
  async retired(name: string, since: Date): Promise<string[]> {
    const rows = this.store.db.selectFrom('keyring').selectAll().where('name', 'like', `${name}:until:%`);
    return (await rows.execute())
      .filter((row) => Number(row.name.split(':').at(-1)) > since.getTime())
      .map((row) => this.present.unseal(row.name, row.sealed));
  }
}

export async function openKeyring(secret: string, store: Store): Promise<Keyring> {
  const present = new DerivedKeys(secret);
  const proof = await findSealed(store.db, PROOF);
  if (proof && present.tryUnseal(PROOF, proof) !== PROOF) throw new WrongSecret();
  const former = await keptSeries(store.db, present, FORMER_SECRET);
  const keyring = new Keyring([...former.map((each) => new DerivedKeys(each)), present], store);
  // Another server may have been first, with another secret.
  await keyring
    .kept(PROOF, () => PROOF)
    .catch(async (error: unknown) => {
      throw (await findSealed(store.db, PROOF)) ? new WrongSecret() : error;
    });
  return keyring;
}
