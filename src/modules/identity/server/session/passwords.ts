import { hash, hashRaw, verify } from '@node-rs/argon2';

/** Argon2id, the library's default, at OWASP's recommended cost. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export const hashPassword = (derived: string): Promise<string> => hash(derived, COST);

/** As slow to make as a hash, but the same each time, so that one can be compared with several. */
export const digestPassword = async (derived: string, salt: string): Promise<string> =>
  (await hashRaw(derived, { ...COST, salt: Buffer.from(salt) })).toString('base64url');

/** Takes as long for an account that has no password, or does not exist, as for one that does. */
export async function isRightPassword(passwordHash: string | null | undefined, derived: string): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, derived);
  await hashPassword(derived);
  return false;
}
