import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const DEFAULT_ITERATIONS = 55;

export type PasswordPolicy = 'standard' | 'legacy';

/** Takes a derivation on by further rounds. */
export function deriveFurther(derived: string, rounds: number): string {
  let text = derived;
  for (let round = 0; round < rounds; round++) text = bytesToHex(sha512(utf8ToBytes(text)));
  return text;
}

/** The value that travels as `password`. It needs no WebCrypto, which plain-HTTP origins lack. */
export function derivePassword(email: string, password: string, iterationCount = DEFAULT_ITERATIONS): string {
  return deriveFurther(email.trim().toLowerCase() + password.normalize('NFC'), iterationCount);
}

export type PasswordNeed = 'length' | 'brevity' | 'upper' | 'lower' | 'digit' | 'special' | 'alphabet';

export const MAX_PASSWORD_LENGTH: Record<PasswordPolicy, number> = { standard: 255, legacy: 15 };

const PATTERNS: Record<PasswordPolicy, Partial<Record<PasswordNeed, RegExp>>> = {
  standard: { upper: /\p{Lu}/u, lower: /\p{Ll}/u, digit: /\p{Nd}/u, special: /[^\p{L}\p{N}]/u },
  legacy: { upper: /[A-Z]/, lower: /[a-z]/, alphabet: /^[A-Za-z\d@.#$!%*?&]*$/ },
};

/** What the policy asks for and the password lacks. */
export function unmetNeeds(password: string, policy: PasswordPolicy): PasswordNeed[] {
  const composed = password.normalize('NFC');
  const { length } = [...composed];
  const needs: PasswordNeed[] = length < 8 ? ['length'] : length > MAX_PASSWORD_LENGTH[policy] ? ['brevity'] : [];
  for (const [need, pattern] of Object.entries(PATTERNS[policy]))
    if (!pattern.test(composed)) needs.push(need as PasswordNeed);
  return needs;
}

export const meetsPolicy = (password: string, policy: PasswordPolicy): boolean =>
  unmetNeeds(password, policy).length === 0;
