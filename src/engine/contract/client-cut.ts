import { catalog } from './entities';
import type { Permissions, Rights } from './permissions';

/** The most that the client app and a client-role account allow: what the description grants the client profile. */
export const CLIENT_CUT: Permissions = Object.fromEntries(
  Object.entries(catalog.modules).flatMap(([name, { grants }]) => (grants.client ? [[name, grants.client]] : [])),
);

export function withinClientCut({ permissions }: Rights): Rights {
  const left = Object.entries(CLIENT_CUT)
    .map(([name, actions]) => [name, actions.filter((action) => permissions[name]?.includes(action))] as const)
    .filter(([, actions]) => actions.length > 0);
  return { administrator: false, permissions: Object.fromEntries(left) };
}
