/** What `startConsole` was given. A page runs one console, so the rest of the engine reads it from here. */
import type { Roles } from '../../contract/access';
import type { EngineCalls } from '../../contract/engine-calls';

export const product = { name: '', logo: '', roles: {} as Roles };

/** The generated client's functions for the calls that the engine makes itself. */
export const api = {} as EngineCalls;

/** Whether the account's role, by its name, is one that uses the client app. */
export const hasRestrictedRole = (user: { role: { roleName: string } } | undefined): boolean =>
  Boolean(product.roles[user?.role.roleName ?? '']?.restricted);
