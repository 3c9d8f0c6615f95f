import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const DEFAULT_ITERATIONS = 55;

export type PasswordPolicy = 'standard' | 'legacy';

/** The value that travels as `password`. It needs no WebCrypto, which plain-HTTP origins lack. */
export function derivePassword(email: string, password: string, iterationCount = DEFAULT_ITERATIONS): string {
  let text = email.trim().toLowerCase() + password.normalize('NFC');
  for (let round = 0; round < iterationCount; round++) text = bytesToHex(sha512(utf8ToBytes(text)));
  return text;
}

const CHARACTER_CLASSES = [/\p{Lu}/u, /\p{Ll}/u, /\p{Nd}/u, /[^\p{L}\p{N}]/u];

export function meetsPolicy(password: string, policy: PasswordPolicy): boolean {
  if (policy === 'legacy') return /^(?=.*[a-z])(?=.*[A-Z])[A-Za-z\d@.#$!%*?&]{8,15}$/.test(password);
  const composed = password.normalize('NFC');
  const { length } = [...composed];
  return length >= 8 && length <= 255 && CHARACTER_CLASSES.every((kind) => kind.test(composed));
}
