/** The `openapi.yaml` of each part: what it needs, and its labels, menu groups, roles, profiles and scopes. */
import { existsSync } from 'node:fs';
import { Ajv } from 'ajv';
import type { Access } from '../contract/access';
import { CONFIG_FILE, type Part } from './layout';
import { DescriptionError, Source } from './source';
import type { Choice, Json, RootFile } from './vocabulary';

const MAPS = ['x-labels', 'x-menu-groups', 'x-roles', 'x-profiles', 'x-scopes'] as const;

function checkNeeds(source: Source<Partial<RootFile>>, part: Part, earlier: Part[]): void {
  const missing = source.data['x-needs']?.find((needed) => !earlier.some(({ name }) => name === needed));
  if (missing) throw new DescriptionError(`${CONFIG_FILE}: "${part.name}" needs "${missing}" to be listed before it`);
}

function checkAccess({ data }: Source<Partial<RootFile>>, root: RootFile, fail: Source<unknown>['error']): void {
  for (const [name, { id, profile }] of Object.entries(data['x-roles'] ?? {})) {
    if (!root['x-profiles'][profile]) throw fail(['x-roles', name, 'profile'], `there is no profile "${profile}"`);
    if (Object.values(root['x-roles']).filter((role) => role.id === id).length > 1)
      throw fail(['x-roles', name, 'id'], `another role has the id ${id}`);
  }
  for (const [name, { scope }] of Object.entries(data['x-profiles'] ?? {}))
    if (!root['x-scopes'][scope]) throw fail(['x-profiles', name, 'scope'], `there is no scope "${scope}"`);
}

/** All of them as one. A later part's label, menu group or title replaces an earlier one's. */
export function readManifests(parts: Part[]): RootFile {
  const schema = new Source<Json>(`${parts[0]?.description}/manifest.yaml`).data;
  const check = new Ajv({ allErrors: true, strict: false }).compile(schema);
  const root = Object.fromEntries([...MAPS, 'components'].map((key) => [key, {}])) as RootFile;
  parts.forEach((part, index) => {
    const file = `${part.description}/openapi.yaml`;
    if (!existsSync(file)) return;
    const source = new Source<Partial<RootFile>>(file);
    source.validate(check);
    checkNeeds(source, part, parts.slice(0, index));
    const { 'x-needs': _needs, components, ...given } = source.data;
    // Later parts add their schemas to the engine's, which every operation needs.
    for (const [kind, named] of Object.entries(components ?? {})) {
      const taken = Object.keys(named as Json).find((name) => name in ((root.components[kind] ?? {}) as Json));
      if (taken) throw source.error(['components', kind, taken], `"${taken}" is declared already`);
      root.components[kind] = { ...(root.components[kind] as Json), ...(named as Json) };
    }
    for (const key of ['x-roles', 'x-profiles', 'x-scopes'] as const) {
      const taken = Object.keys(given[key] ?? {}).find((name) => name in root[key]);
      if (taken) throw source.error([key, taken], `"${taken}" is declared already`);
      for (const choice of Object.values(given[key] ?? {}) as Choice[]) choice.part = part.name;
    }
    for (const [key, value] of Object.entries(given))
      root[key] = typeof root[key] === 'object' && !Array.isArray(value) ? { ...root[key], ...(value as Json) } : value;
    checkAccess(source, root, (pointer, message) => source.error(pointer, message));
  });
  if (!root['x-accounts']) throw new DescriptionError(`${CONFIG_FILE}: no module has accounts; list "identity"`);
  return root;
}

const inOrder = <T extends Choice>(choices: Record<string, T>): [string, T][] =>
  Object.entries(choices).sort(([, a], [, b]) => (a.id ?? a.order ?? 500) - (b.id ?? b.order ?? 500));

export function accessOf(root: RootFile): Access {
  return {
    accounts: root['x-accounts'],
    roles: Object.fromEntries(
      inOrder(root['x-roles']).map(([name, { label: _label, part: _part, ...role }]) => [name, role]),
    ),
    profiles: Object.fromEntries(inOrder(root['x-profiles']).map(([name, { scope }]) => [name, { scope }])),
    scopes: Object.fromEntries(
      inOrder(root['x-scopes']).flatMap(([name, { reaches }]) => (reaches ? [[name, reaches]] : [])),
    ),
  };
}

/** The values of an `x-enum-of`, in order. A role's is its id. */
export const choicesOf = (root: RootFile, list: string): (Choice & { value: string | number })[] =>
  inOrder((root[`x-${list}`] ?? {}) as Record<string, Choice>).map(([name, choice]) => ({
    ...choice,
    value: choice.id ?? name,
  }));

/** Writes out each `x-enum-of: roles`, `profiles` or `scopes` as the values that the listed modules declare. */
export function fillEnums(node: unknown, root: RootFile, withLabels: boolean): void {
  if (typeof node !== 'object' || node === null) return;
  for (const inner of Object.values(node)) fillEnums(inner, root, withLabels);
  const schema = node as Json;
  if (!schema['x-enum-of']) return;
  const choices = choicesOf(root, String(schema['x-enum-of']));
  schema.enum = choices.map(({ value }) => value);
  if (withLabels) schema['x-options'] = Object.fromEntries(choices.map(({ value, label }) => [value, label]));
}
