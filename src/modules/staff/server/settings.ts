import {
  anyText,
  onOrOff,
  optional,
  orElse,
  textThat,
  type Conflict,
  type Settings,
  type SettingsOf,
} from 'haven-console/server';

export interface Mapping {
  group: string;
  profile: string;
}

function isIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, search, hash, pathname } = new URL(text);
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  // Given the address of the metadata, the library would not compare the issuer in it.
  if (username || search || hash || pathname.includes('/.well-known/')) return false;
  return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}

/** A directory's group names may hold commas and equals signs, so a semicolon can separate instead. */
function mappings(text: string): Mapping[] {
  const pairs = text.split(text.includes(';') ? ';' : ',').filter((pair) => pair.trim());
  return pairs.map((pair) => {
    const [, group, profile] = /^\s*(\S.*?)\s*=\s*([^=]*[^=\s])\s*$/.exec(pair) ?? [];
    if (!group || !profile) throw new Error(`must be pairs such as admins=administrator, not "${pair.trim()}"`);
    return { group, profile };
  });
}

export const READERS = {
  OIDC_ISSUER: optional(textThat(isIssuer, "the provider's https:// issuer URL, without /.well-known/")),
  OIDC_CLIENT_ID: optional(anyText),
  OIDC_CLIENT_SECRET: optional(anyText),
  OIDC_NAME: optional(anyText),
  OIDC_PROFILES: optional(mappings),
  OIDC_GROUPS_CLAIM: orElse('groups', anyText),
  OIDC_SCOPES: optional(textThat((text) => text.split(' ').includes('openid'), 'scopes with openid among them')),
  OIDC_TRUST_EMAILS: orElse('off', onOrOff),
  STAFF_PASSWORDS: orElse('on', onOrOff),
};

declare module 'haven-console/server' {
  interface Settings extends SettingsOf<typeof READERS> {}
}

export const settingConflicts = ({ OIDC_ISSUER, OIDC_CLIENT_ID, STAFF_PASSWORDS }: Settings): Conflict[] => [
  !OIDC_ISSUER !== !OIDC_CLIENT_ID && 'OIDC_ISSUER and OIDC_CLIENT_ID must be set together',
  !OIDC_ISSUER && !STAFF_PASSWORDS && 'STAFF_PASSWORDS=off needs OIDC_ISSUER, or no staff could sign in',
];

/** A slash at the end, added or dropped in the setting, must not turn every account into a stranger's. */
export const issuerOf = ({ OIDC_ISSUER }: Settings): string | undefined =>
  OIDC_ISSUER && new URL(OIDC_ISSUER).href.replace(/\/$/, '');
