import { createHash } from 'node:crypto';
import { isEmail, type Settings } from 'haven-console/server';
import type { Claims } from './provider';

/** Whom the provider vouches for. */
export interface Person {
  subjectHash: string;
  groups: string[];
  /** Only one that is verified. */
  email?: string;
  firstName: string;
  lastName: string;
}

const MAX_NAME_LENGTH = 100;

const textIn = (claim: unknown): string => (typeof claim === 'string' ? claim.trim() : '');

/** The claim's name may be a URL with dots in it, or a path such as `realm_access.roles`. */
const groupsClaim = ({ OIDC_GROUPS_CLAIM: name }: Settings, claims: Claims): unknown =>
  claims[name] ?? name.split('.').reduce<unknown>((within, key) => (within as Claims | undefined)?.[key], claims);

function verifiedEmail({ OIDC_TRUST_EMAILS }: Settings, claims: Claims): string | undefined {
  const email = textIn(claims.email);
  return String(claims.email_verified ?? OIDC_TRUST_EMAILS) === 'true' && isEmail(email) ? email : undefined;
}

export const isComplete = (settings: Settings, claims: Claims): boolean =>
  Boolean(groupsClaim(settings, claims) && verifiedEmail(settings, claims) && (claims.given_name ?? claims.name));

export function personIn(settings: Settings, claims: Claims): Person {
  const email = verifiedEmail(settings, claims);
  const [first, ...rest] = textIn(claims.name).split(/\s+/);
  const nameFrom = (...choices: unknown[]): string =>
    [...(choices.map(textIn).find(Boolean) ?? '-')].slice(0, MAX_NAME_LENGTH).join('');
  return {
    subjectHash: createHash('sha256').update(claims.sub).digest('hex'),
    groups: [groupsClaim(settings, claims)].flat().filter((group) => typeof group === 'string'),
    email,
    firstName: nameFrom(claims.given_name, first, email?.split('@')[0]),
    lastName: nameFrom(claims.family_name, rest.join(' ')),
  };
}
