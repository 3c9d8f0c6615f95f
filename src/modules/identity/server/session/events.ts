import type { SystemEvent } from 'haven-console/server';

type AccessAction = 'login' | 'login-failed' | 'logout' | 'factor' | 'password' | 'mail-link';

/** It names the account by its id alone: what was typed as an email may be somebody's password. */
export const accessEvent = (action: AccessAction, description: string, userId: number | undefined): SystemEvent => ({
  action,
  category: 'access',
  description,
  objectType: 'user',
  objectId: userId,
});
