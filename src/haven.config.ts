import type { ProjectConfig } from './engine/contract/project-config';

export default {
  name: 'Haven',
  groupName: 'Haven Group',
  // One a line, so that leaving a module out is deleting its line.
  modules: [
    'identity',
    'audit',
    'firewall',
    'webhooks',
    'content',
    'wellbeing',
    'chat',
    'distribution',
    'sso',
    'licensing',
    'scans',
    'billing',
    'tokens',
    'staff',
  ],
} satisfies ProjectConfig;
