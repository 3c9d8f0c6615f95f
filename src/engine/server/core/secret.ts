/** Where the secret key comes from: the setting, or else a file in the data folder. */
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Db } from '../store/database';
import { DerivedKeys } from './derived-keys';
import { findSealed, newKey, PROOF } from './keyring';
import type { Settings } from './settings';
import { StartupError } from './startup-error';

export const SECRET_FILE = 'secret.key';

/** `rotate-key` writes the new secret here first, so that it is on the disk whenever the database needs it. */
export const NEXT_SECRET_FILE = `${SECRET_FILE}.next`;

const read = (file: string): string | undefined => (existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined);

export const writeSecret = (file: string, secret: string): void =>
  writeFileSync(file, `${secret}\n`, { mode: 0o600, flush: true });

/** The secret of the data in `db`, if there is one yet. It finishes a rotation that was cut short. */
export async function findSecret({ SECRET_KEY, DATA_DIR }: Settings, db: Db): Promise<string | undefined> {
  if (SECRET_KEY) return SECRET_KEY;
  const file = join(DATA_DIR, SECRET_FILE);
  const next = read(join(DATA_DIR, NEXT_SECRET_FILE));
  const proof = await findSealed(db, PROOF);
  if (proof && next && new DerivedKeys(next).tryUnseal(PROOF, proof))
    renameSync(join(DATA_DIR, NEXT_SECRET_FILE), file);
  if (proof && !existsSync(file))
    throw new StartupError(`SECRET_KEY is not set and ${file} is missing, but the data needs its key.`);
  return read(file);
}

export async function secretOf(settings: Settings, db: Db): Promise<string> {
  const found = await findSecret(settings, db);
  if (found !== undefined) return found;
  const secret = newKey();
  writeSecret(join(settings.DATA_DIR, SECRET_FILE), secret);
  return secret;
}
