import { resolve } from 'node:path';
import ipaddr from 'ipaddr.js';
import { restrictedRoleIn } from '../../contract/access';
import { defaultConfig } from '../../contract/config';
import { readEnvFile } from './env-file';
import type { Project } from './project';
import {
  anyText,
  listOf,
  oneOf,
  onOrOff,
  optional,
  orElse,
  origin,
  siteAddress,
  textThat,
  urlOf,
  wholeNumber,
  type SettingReader,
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

const READERS = {
  HOST: orElse(
    '127.0.0.1',
    textThat((text) => /^[\w.:-]+$/.test(text), 'an address or a host name'),
  ),
  PORT: orElse('3000', wholeNumber(0, 65535)),
  PUBLIC_URL: optional(siteAddress),
  ALLOWED_ORIGINS: orElse('', listOf(origin)),
  TRUST_PROXY: orElse('off', trustedProxies),
  LOG_LEVEL: orElse('info', oneOf('debug', 'info', 'warn', 'error', 'silent')),
  METRICS_TOKEN: optional(textThat((text) => /^[!-~]{16,}$/.test(text), '16 or more letters, digits or signs')),
  SLOW_SENDER_SECONDS: orElse('30', wholeNumber(1, 3600)),
  SOCKET_PING_SECONDS: orElse('20', wholeNumber(1, 3600)),

  DATA_DIR: orElse('./data', (text) => resolve(text)),
  DATABASE_URL: optional(urlOf('postgres', 'postgresql')),
  SECRET_KEY: optional(textThat((text) => text.length >= 32, '32 characters or more')),
  NEW_SECRET_KEY: optional(
    textThat((text) => text.length >= 32 && text === text.trim(), '32 characters or more, with no space around them'),
  ),

  S3_BUCKET: optional(textThat((text) => /^[\w.-]+$/.test(text), "a bucket's name")),
  S3_ENDPOINT: optional(urlOf('http', 'https')),
  S3_REGION: orElse('us-east-1', anyText),
  S3_PREFIX: optional((text) => text.replace(/^\/+|\/+$/g, '')),
  S3_ACCESS_KEY_ID: optional(anyText),
  S3_SECRET_ACCESS_KEY: optional(anyText),

  PASSWORD_POLICY: orElse('standard', oneOf('standard', 'legacy')),
  ENCRYPTION: orElse('off', oneOf('off', 'rsa', 'aes')),

  AUDIENCE: orElse('ADMINAPP', oneOf('ADMINAPP', 'CLIENTAPP')),
};

/** The settings whose choices and defaults come from the project. */
function projectReaders({ config, catalog: { access } }: Project) {
  const { signInRoles, groupName } = defaultConfig(config, access.roles);
  const roleId = oneOf(...Object.values(access.roles).map(({ id }) => String(id)));
  return {
    SIGN_IN_ROLES: orElse(
      signInRoles.join(),
      listOf((text) => Number(roleId(text))),
    ),
    GROUP_NAME: orElse(groupName, anyText),
  };
}

export type SettingReaders = Record<string, SettingReader<unknown>>;

export type SettingsOf<Readers extends SettingReaders> = { [Name in keyof Readers]: ReturnType<Readers[Name]> };

/** A feature that has `settings` adds their types by merging into this interface. */
export interface Settings extends SettingsOf<typeof READERS>, SettingsOf<ReturnType<typeof projectReaders>> {}

/** What is wrong, or nothing. */
export type Conflict = string | false | undefined;

const readersOf = (project: Project): SettingReaders =>
  Object.assign(
    {},
    READERS,
    projectReaders(project),
    ...project.features.map(({ settings }) => settings),
  ) as SettingReaders;

export const settingNames = (project: Project): string[] => Object.keys(readersOf(project));

function conflictsIn({ catalog, features }: Project, settings: Settings): string[] {
  const { S3_BUCKET, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } = settings;
  return [
    settings.DATABASE_URL && !settings.SECRET_KEY && 'SECRET_KEY is required with DATABASE_URL',
    S3_BUCKET &&
      !(S3_ACCESS_KEY_ID && S3_SECRET_ACCESS_KEY) &&
      'S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY are required with S3_BUCKET',
    !S3_BUCKET && (settings.S3_ENDPOINT ?? S3_ACCESS_KEY_ID) && 'S3_BUCKET is required with the other S3 settings',
    settings.SIGN_IN_ROLES.length === 0 && 'SIGN_IN_ROLES must name at least one role',
    settings.AUDIENCE === 'CLIENTAPP' &&
      !restrictedRoleIn(catalog.access.roles) &&
      'AUDIENCE cannot be CLIENTAPP, since no module of this project has a restricted role',
    ...features.flatMap((feature) => feature.settingConflicts?.(settings) ?? []),
  ].filter((problem): problem is string => Boolean(problem));
}

export function readSettings(project: Project, environment: Environment): Settings {
  const problems: string[] = [];
  const entries = Object.entries(readersOf(project)).map(([name, read]) => {
    try {
      return [name, read(environment[name]?.trim() || undefined)];
    } catch (error) {
      problems.push(`${name} ${(error as Error).message}`);
      return [name, undefined];
    }
  });
  const settings = Object.fromEntries(entries) as Settings;
  if (problems.length === 0) problems.push(...conflictsIn(project, settings));
  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return settings;
}

/** The process's environment over the `.env` file of the working folder. */
export const loadEnvironment = (project: Project, file = '.env'): Environment => ({
  ...readEnvFile(file, settingNames(project)),
  ...process.env,
});
