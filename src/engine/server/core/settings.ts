import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import ipaddr from 'ipaddr.js';
import { DEFAULT_CONFIG } from '../../contract/config';
import { isEmail } from '../../contract/kinds/address';
import { meetsPolicy } from '../../contract/password';
import { readEnvFile } from './env-file';
import {
  anyText,
  listOf,
  oneOf,
  onOrOff,
  optional,
  orElse,
  origin,
  textThat,
  urlOf,
  wholeNumber,
} from './setting-readers';
import { StartupError } from './startup-error';

export type Environment = Record<string, string | undefined>;

const proxyAddress = textThat(
  (text) => ipaddr.isValid(text) || ipaddr.isValidCIDR(text),
  'off, on, a number of proxies or their addresses',
);

/** `on` trusts one proxy: trusting every hop would let a caller name its own address. */
function trustedProxies(text: string): number | string[] {
  if (/^\d+$/.test(text)) return Number(text);
  return /^[a-z]+$/i.test(text) ? Number(onOrOff(text)) : listOf(proxyAddress)(text);
}

/** One path may itself hold a comma. */
const geoIpFiles = (text: string): string[] =>
  existsSync(text)
    ? [text]
    : listOf(textThat(existsSync, 'the paths of MaxMind-format files, separated by commas'))(text);

const READERS = {
  HOST: orElse(
    '127.0.0.1',
    textThat((text) => /^[\w.:-]+$/.test(text), 'an address or a host name'),
  ),
  PORT: orElse('3000', wholeNumber(0, 65535)),
  PUBLIC_URL: optional(origin),
  ALLOWED_ORIGINS: orElse('', listOf(origin)),
  TRUST_PROXY: orElse('off', trustedProxies),
  LOG_LEVEL: orElse('info', oneOf('debug', 'info', 'warn', 'error', 'silent')),
  METRICS_TOKEN: optional(textThat((text) => /^[!-~]{16,}$/.test(text), '16 or more letters, digits or signs')),
  SLOW_SENDER_SECONDS: orElse('30', wholeNumber(1, 3600)),
  SOCKET_PING_SECONDS: orElse('20', wholeNumber(1, 3600)),

  DATA_DIR: orElse('./data', (text) => resolve(text)),
  DATABASE_URL: optional(urlOf('postgres', 'postgresql')),
  SECRET_KEY: optional(textThat((text) => text.length >= 32, '32 characters or more')),

  S3_BUCKET: optional(textThat((text) => /^[\w.-]+$/.test(text), "a bucket's name")),
  S3_ENDPOINT: optional(urlOf('http', 'https')),
  S3_REGION: orElse('us-east-1', anyText),
  S3_PREFIX: optional((text) => text.replace(/^\/+|\/+$/g, '')),
  S3_ACCESS_KEY_ID: optional(anyText),
  S3_SECRET_ACCESS_KEY: optional(anyText),

  ADMIN_EMAIL: optional(textThat(isEmail, 'an email address')),
  ADMIN_PASSWORD: optional(anyText),
  SIGN_IN_ROLES: orElse(DEFAULT_CONFIG.signInRoles.join(), listOf(wholeNumber(1, 4))),
  PASSWORD_POLICY: orElse('standard', oneOf('standard', 'legacy')),
  ENCRYPTION: orElse('off', oneOf('off', 'rsa', 'aes')),
  REQUIRE_SECOND_FACTOR: orElse('off', onOrOff),
  LOGIN_IDLE_MINUTES: orElse('60', wholeNumber(1, 525_600)),
  LOGIN_MAX_HOURS: orElse('12', wholeNumber(1, 8760)),
  RATE_LIMIT: orElse('1200', wholeNumber(0, 100_000_000)),

  SMTP_URL: optional(urlOf('smtp', 'smtps')),
  MAIL_FROM: optional(anyText),
  TWILIO_ACCOUNT_SID: optional(anyText),
  TWILIO_AUTH_TOKEN: optional(anyText),
  TWILIO_FROM: optional(anyText),
  TWILIO_BASE_URL: orElse('https://api.twilio.com', urlOf('http', 'https')),

  GEOIP_DB: orElse('', geoIpFiles),
  SYSLOG_CA_FILE: optional(textThat(existsSync, 'the path of a PEM file')),

  AUDIENCE: orElse('ADMINAPP', oneOf('ADMINAPP', 'CLIENTAPP')),
  GROUP_NAME: orElse(DEFAULT_CONFIG.groupName, anyText),
};

export type Settings = { [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]> };

function conflictsIn(settings: Settings): string[] {
  const { ADMIN_EMAIL, ADMIN_PASSWORD, PASSWORD_POLICY, S3_BUCKET, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } = settings;
  return [
    settings.DATABASE_URL && !settings.SECRET_KEY && 'SECRET_KEY is required with DATABASE_URL',
    S3_BUCKET &&
      !(S3_ACCESS_KEY_ID && S3_SECRET_ACCESS_KEY) &&
      'S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY are required with S3_BUCKET',
    !S3_BUCKET && (settings.S3_ENDPOINT ?? S3_ACCESS_KEY_ID) && 'S3_BUCKET is required with the other S3 settings',
    settings.SIGN_IN_ROLES.length === 0 && 'SIGN_IN_ROLES must name at least one role',
    !ADMIN_EMAIL !== !ADMIN_PASSWORD && 'ADMIN_EMAIL and ADMIN_PASSWORD must be set together',
    ADMIN_PASSWORD &&
      !meetsPolicy(ADMIN_PASSWORD, PASSWORD_POLICY) &&
      `ADMIN_PASSWORD does not meet the ${PASSWORD_POLICY} password policy`,
  ].filter((problem): problem is string => Boolean(problem));
}

export function readSettings(environment: Environment): Settings {
  const problems: string[] = [];
  const entries = Object.entries(READERS).map(([name, read]) => {
    try {
      return [name, read(environment[name]?.trim() || undefined)];
    } catch (error) {
      problems.push(`${name} ${(error as Error).message}`);
      return [name, undefined];
    }
  });
  const settings = Object.fromEntries(entries) as Settings;
  if (problems.length === 0) problems.push(...conflictsIn(settings));
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return settings;
}

/** The process's environment over the `.env` file of the working folder. */
export const loadEnvironment = (file = '.env'): Environment => ({
  ...readEnvFile(file, Object.keys(READERS)),
  ...process.env,
});
