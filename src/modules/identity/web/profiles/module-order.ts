import { catalog, features, type Entity, type MenuItem, type Module } from 'haven-console/web';

function placeInMenu({ group: name = '', order }: Pick<MenuItem, 'group' | 'order'>): number {
  const group = catalog.menuGroups[name];
  return group ? group.order + order / 1000 : order;
}

/** An entity without an entry stands just after the one that its rows belong to. */
function placeOfEntity({ menu, fields }: Entity): number | undefined {
  if (menu) return placeInMenu(menu);
  const owner = fields.find(({ reference, required }) => reference && required)?.reference?.entity;
  const ownerMenu = catalog.entities[owner ?? '']?.menu;
  return ownerMenu ? placeInMenu(ownerMenu) + 0.0001 : undefined;
}

function placeOf(module: string): number {
  const entities = Object.values(catalog.entities).filter((entity) => entity.module === module);
  const items = features.flatMap(({ menu = [] }) => menu).filter(({ permission }) => permission === `${module}.read`);
  const places = [...entities.flatMap((entity) => placeOfEntity(entity) ?? []), ...items.map(placeInMenu)];
  return Math.min(...places, Number.MAX_SAFE_INTEGER);
}

/** As in the menu, and then those that have no place there. */
export const modulesInOrder = (): [string, Module][] =>
  Object.entries(catalog.modules)
    .map((entry) => ({ entry, place: placeOf(entry[0]) }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
