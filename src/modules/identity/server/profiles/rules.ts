import { beyond, catalog, CLIENT_CUT, conflict, forbidden, invalid, rulesFor, type Actor, type Permissions } from 'haven-console/server';
import { BUILT_IN_SCOPES, covers, rightsOf, type Profile, type ScopedRights } from './rights';

const refusal = (msg: string, permission = ''): Error => invalid({ msg, param: 'permissions', args: { permission } });

function checkPermissions(given: Record<string, unknown>): asserts given is Permissions {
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
function storedForm(builtIn: Profile['builtIn'], json: string): string | null {
  const given = JSON.parse(json) as Record<string, unknown>;
  checkPermissions(given);
  const written = (granted: (name: string) => string[] | undefined): string => {
    const entries = Object.entries(catalog.modules).map(
      ([name, { actions }]) => [name, actions.filter((action) => granted(name)?.includes(action))] as const,
    );
    return JSON.stringify(Object.fromEntries(entries.filter(([, actions]) => builtIn ?? actions.length > 0)));
  };
  const wanted = written((name) => given[name]);
  return wanted === written((name) => catalog.modules[name]?.grants[builtIn ?? '']) ? null : wanted;
}

/** Others hold the profile too, and their client or their assigned users are not the actor's. */
const mayShape = (actor: Actor, rights: ScopedRights): boolean =>
  covers(actor, rights) && (actor.scope === 'all' || rights.scope === 'own');

/** The administrator's holds everything, now and later. Sending it back as it is read changes nothing. */
function isSameAsFixed(fixed: Profile, { scope = fixed.scope, permissions }: Partial<Profile>): boolean {
  return scope === fixed.scope && (!permissions || permissions === JSON.stringify(rightsOf(fixed).permissions));
}

function checkClientCut(after: Profile): void {
  const [excess] = beyond(CLIENT_CUT, rightsOf(after).permissions);
  if (excess) throw refusal('BEYOND_CLIENT_CUT', excess);
  if (after.scope !== 'client' && after.scope !== 'own')
    throw invalid({ msg: 'NOT_AN_OPTION', param: 'scope', args: { options: 'own, client' } });
}

export const profileRules = rulesFor('permissionProfile', {
  authorize({ work: { actor }, action, values, previous }) {
    if (previous && !mayShape(actor, rightsOf(previous))) throw forbidden('HOLDS_MORE');
    if (action === 'delete') return;
    if (previous?.builtIn && values.name !== undefined && values.name !== previous.name)
      throw invalid({ msg: 'READ_ONLY', param: 'name' });
    if (previous?.builtIn === 'administrator') {
      if (!isSameAsFixed(previous, values)) throw conflict('ADMINISTRATOR_PROFILE_IS_FIXED');
      delete values.permissions;
    }
    if (previous?.builtIn && values.permissions === null) values.scope ??= BUILT_IN_SCOPES[previous.builtIn];
    if (values.permissions) values.permissions = storedForm(previous?.builtIn ?? null, values.permissions);
    const next: Profile = { builtIn: null, scope: 'own', permissions: null, ...previous, ...values };
    if (next.builtIn === 'client') checkClientCut(next);
    if (!mayShape(actor, rightsOf(next))) throw forbidden('GRANTS_MORE');
  },

  beforeDelete({ row }) {
    if (row.builtIn) throw conflict('BUILT_IN_PROFILE');
  },

  present({ rows, records }) {
    rows.forEach((row, index) => Object.assign(records[index] ?? {}, { permissions: rightsOf(row).permissions }));
  },
});
