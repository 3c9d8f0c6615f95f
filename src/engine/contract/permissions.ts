/** Module name to the actions allowed on it. */
export type Permissions = Record<string, string[]>;

/** `own`, `all`, or one that a module declares. */
export type Scope = string;

export interface Rights {
  administrator: boolean;
  permissions: Permissions;
  /** The server itself, which holds every permission without a list of them. */
  unlimited?: boolean;
}

/** `permission` is `<module>.<action>`, or `administrator` for the built-in administrator profile alone. */
export function allows(rights: Rights, permission: string): boolean {
  if (rights.unlimited) return true;
  if (permission === 'administrator') return rights.administrator;
  const [module = '', action = ''] = permission.split('.');
  return rights.permissions[module]?.includes(action) ?? false;
}

/** The actions of `wanted`, each as `<module>.<action>`, that `held` lacks. */
export const beyond = (held: Permissions, wanted: Permissions): string[] =>
  Object.entries(wanted).flatMap(([module, actions]) =>
    actions.filter((action) => !held[module]?.includes(action)).map((action) => `${module}.${action}`),
  );
