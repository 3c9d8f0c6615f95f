import type { Language } from './catalog';
import type { PasswordPolicy } from './password';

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

export const DEFAULT_CONFIG: ConsoleConfig = {
  adminEndpoint: '',
  clientEndpoint: '',
  SOCKET_URL: '',
  audience: 'ADMINAPP',
  encryption: 'off',
  groupName: 'Haven Group',
  signInRoles: [1, 2],
  passwords: 'derived',
  passwordPolicy: 'standard',
  messages: {},
};
