import type { Roles } from './access';
import type { Language } from './catalog';
import type { PasswordPolicy } from './password';
import type { ProjectConfig } from './project-config';

/** `/config.json`: all that one build of the console needs to know about its backend. */
export interface ConsoleConfig {
  adminEndpoint: string;
  clientEndpoint: string;
  SOCKET_URL: string;
  audience: 'ADMINAPP' | 'CLIENTAPP';
  encryption: 'off' | 'rsa' | 'aes';
  groupName: string;
  signInRoles: number[];
  passwords: 'derived' | 'plain';
  passwordPolicy: PasswordPolicy;
  messages: Partial<Record<Language, Record<string, string>>>;
}

export const defaultConfig = ({ name, groupName = name }: ProjectConfig, roles: Roles): ConsoleConfig => ({
  adminEndpoint: '',
  clientEndpoint: '',
  SOCKET_URL: '',
  audience: 'ADMINAPP',
  encryption: 'off',
  groupName,
  signInRoles: Object.values(roles).flatMap(({ id, signsIn }) => (signsIn === 'always' ? id : [])),
  passwords: 'derived',
  passwordPolicy: 'standard',
  messages: {},
});
