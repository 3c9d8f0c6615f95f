import { matchPath } from 'react-router';
import type { Entity } from '../../contract/catalog';
import { parentNameOf } from '../../contract/nesting';
import { catalog } from '../data/catalog';

interface Place {
  path: string;
  aliases?: string[];
}

const isUnder = (route: string, pathname: string): boolean =>
  matchPath({ path: route, end: route === '/' }, pathname) !== null;

/** The entities that a nested address passes through, outermost first. */
function trailOf(entity: Entity, params: Record<string, unknown>): Entity[] {
  const field = entity.nested.find((nested) => params[nested.field])?.field ?? '';
  const parent = catalog.entities[parentNameOf(entity, field) ?? ''];
  return [...(parent ? trailOf(parent, { ...params, [field]: undefined }) : []), entity];
}

/** The lists that an address belongs to: those above a nested list, or the owners of rows that have no entry. */
function ownersOf(pathname: string): Entity[] {
  const entities = Object.values(catalog.entities);
  for (const entity of entities) {
    for (const path of entity.nested.flatMap(({ routes }) => routes)) {
      const match = matchPath({ path, end: false }, pathname);
      if (match) return trailOf(entity, match.params);
    }
  }
  const unlisted = entities.find(({ menu, routes }) => !menu && routes.some((route) => isUnder(route, pathname)));
  const declared = unlisted?.fields.filter(({ implied }) => !implied) ?? [];
  return declared.flatMap(({ reference }) => catalog.entities[reference?.entity ?? ''] ?? []);
}

/** The one of the offered entries that an address belongs to. */
export function activeEntry<Entry extends Place>(offered: Entry[], pathname: string): Entry | undefined {
  const owners = ownersOf(pathname).flatMap(({ routes }) => offered.filter(({ path }) => path === routes[0]));
  return (
    owners[0] ?? offered.find(({ path, aliases = [] }) => [path, ...aliases].some((one) => isUnder(one, pathname)))
  );
}
