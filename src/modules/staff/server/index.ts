import { withOperations } from 'haven-console/server';
import type { StaffConfig } from '../contract/staff';
import { noteMissingProfiles } from './groups';
import { approveStaffLink, removeStaffLink, userRules } from './links';
import { accounts } from './passwords';
import { READERS, settingConflicts } from './settings';
import { finishStaffSignIn, startStaffLink, startStaffSignIn } from './sign-in';

const staff = withOperations('staff', {
  handlers: { startStaffSignIn, startStaffLink, finishStaffSignIn, approveStaffLink, removeStaffLink },
  settings: READERS,
  settingConflicts,
  consoleConfig: ({ settings }): StaffConfig =>
    settings.OIDC_ISSUER ? { staffSignIn: { name: settings.OIDC_NAME } } : {},
  accounts,
  rules: [userRules],
  start: noteMissingProfiles,
});

export default { staff };
