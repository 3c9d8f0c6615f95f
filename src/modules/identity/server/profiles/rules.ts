import {
  beyond,
  conflict,
  forbidden,
  invalid,
  restrictedPermissions,
  restrictedRoleIn,
  rulesFor,
  type Actor,
  type Catalog,
  type Permissions,
} from 'haven-console/server';
import { covers, restrictedScopeOf, rightsOf, type Profile, type ScopedRights } from './rights';

const refusal = (msg: string, permission = ''): Error => invalid({ msg, param: 'permissions', args: { permission } });

function checkPermissions(catalog: Catalog, given: Record<string, unknown>): asserts given is Permissions {
  for (const [name, actions] of Object.entries(given)) {
    const known = Object.hasOwn(catalog.modules, name) ? catalog.modules[name]?.actions : undefined;
    if (!known || !Array.isArray(actions)) throw refusal('UNKNOWN_PERMISSION', name);
    const unknown = actions.findIndex((action) => !known.includes(action as string));
    if (unknown >= 0) throw refusal('UNKNOWN_PERMISSION', `${name}: ${JSON.stringify(actions[unknown])}`);
    // A write answers with the record, so it would be a way to read.
    if (actions.length > 0 && known.includes('read') && !actions.includes('read')) throw refusal('NEEDS_READ', name);
  }
}

/** A built-in profile names every module of today, so that one which it does not name is new and brings its grants. */
function storedForm(catalog: Catalog, json: string, previous?: Profile): string | null {
  const builtIn = previous?.builtIn ?? null;
  // What it says of modules that are left out waits for their return.
  const waiting = Object.entries(JSON.parse(previous?.permissions ?? '{}') as Permissions).filter(
    ([name]) => !catalog.modules[name],
  );
  const given = JSON.parse(json) as Record<string, unknown>;
  checkPermissions(catalog, given);
  const written = (granted: (name: string) => string[] | undefined): string => {
    const entries = Object.entries(catalog.modules).map(
      ([name, { actions }]) => [name, actions.filter((action) => granted(name)?.includes(action))] as const,
    );
    return JSON.stringify(
      Object.fromEntries([...entries.filter(([, actions]) => builtIn ?? actions.length > 0), ...waiting]),
    );
  };
  const wanted = written((name) => given[name]);
  return waiting.length === 0 && wanted === written((name) => catalog.modules[name]?.grants[builtIn ?? ''])
    ? null
    : wanted;
}

/** Others hold the profile too, and the people in their scope are not the actor's. */
const mayShape = (actor: Actor, rights: ScopedRights): boolean =>
  covers(actor, rights) && (actor.scope === 'all' || rights.scope === 'own');

/** The administrator's holds everything, now and later. Sending it back as it is read changes nothing. */
function isSameAsFixed(
  catalog: Catalog,
  fixed: Profile,
  { scope = fixed.scope, permissions }: Partial<Profile>,
): boolean {
  return (
    scope === fixed.scope && (!permissions || permissions === JSON.stringify(rightsOf(catalog, fixed).permissions))
  );
}

function checkRestriction(catalog: Catalog, after: Profile): void {
  const [excess] = beyond(restrictedPermissions(catalog), rightsOf(catalog, after).permissions);
  if (excess) throw refusal('BEYOND_CLIENT_CUT', excess);
  const scopes = ['own', restrictedScopeOf(catalog)];
  if (!scopes.includes(after.scope))
    throw invalid({ msg: 'NOT_AN_OPTION', param: 'scope', args: { options: scopes.join(', ') } });
}

export const profileRules = rulesFor('permissionProfile', {
  authorize({
    work: {
      app: { catalog },
      actor,
    },
    action,
    values,
    previous,
  }) {
    if (previous && !mayShape(actor, rightsOf(catalog, previous))) throw forbidden('HOLDS_MORE');
    if (action === 'delete') return;
    if (previous?.builtIn && values.name !== undefined && values.name !== previous.name)
      throw invalid({ msg: 'READ_ONLY', param: 'name' });
    if (previous?.builtIn === 'administrator') {
      if (!isSameAsFixed(catalog, previous, values)) throw conflict('ADMINISTRATOR_PROFILE_IS_FIXED');
      delete values.permissions;
    }
    if (previous?.builtIn && values.permissions === null)
      values.scope ??= catalog.access.profiles[previous.builtIn]?.scope as Profile['scope'];
    if (values.permissions) values.permissions = storedForm(catalog, values.permissions, previous);
    const next: Profile = { builtIn: null, scope: 'own', permissions: null, ...previous, ...values };
    if (next.builtIn === restrictedRoleIn(catalog.access.roles)?.profile) checkRestriction(catalog, next);
    if (!mayShape(actor, rightsOf(catalog, next))) throw forbidden('GRANTS_MORE');
  },

  beforeDelete({ row }) {
    if (row.builtIn) throw conflict('BUILT_IN_PROFILE');
  },

  present({
    reader: {
      app: { catalog },
    },
    rows,
    records,
  }) {
    rows.forEach((row, index) =>
      Object.assign(records[index] ?? {}, { permissions: rightsOf(catalog, row).permissions }),
    );
  },
});
