import { existsSync } from 'node:fs';
import { findField, type Catalog, type Entity, type Field, type Reference } from '../contract/catalog';
import { checkField } from '../contract/kinds';
import { screenUnder } from '../contract/nesting';
import { subjectPathOf } from '../contract/subjects';
import type { Pointer, Source } from './source';
import type { EntityFile } from './vocabulary';

export function isDeclaredPermission(catalog: Catalog, permission: string): boolean {
  const [module = '', action = ''] = permission.split('.');
  return permission === 'administrator' || Boolean(catalog.modules[module]?.actions.includes(action));
}

/** Checks that the indexes and unique groups of an entity or a table name stored fields. */
export function checkIndexes(source: Source<EntityFile>, fields: Field[]): void {
  const mustBeStored = (names: string[], pointer: Pointer): void => {
    const unknown = names.find((name) => !fields.some((field) => field.name === name && !field.virtual));
    if (unknown) throw source.error(pointer, `"${unknown}" is not a stored field`);
  };
  source.data['x-indexes']?.forEach((names, index) => mustBeStored(names, ['x-indexes', index]));
  for (const field of fields) mustBeStored(field.uniqueWithin ?? [], ['properties', field.name, 'x-unique']);
}

/** The picker asks for these values as a list's filters, so each must be one that a filter takes. */
function checkWhere({ where = {} }: Reference, target: Entity, fail: (message: string) => Error): void {
  for (const [name, values] of Object.entries(where)) {
    const field = target.fields.find((other) => other.name === name && other.sortable);
    if (!field) throw fail(`"${name}" is not a short, readable field of ${target.name}`);
    if (field.sealed) throw fail(`${target.name}.${name} is sealed; use an enum, a boolean or a reference`);
    for (const value of values) {
      const checked = checkField(field, value);
      if (!('value' in checked) || checked.value !== value)
        throw fail(`${target.name}.${name} never holds ${JSON.stringify(value)}`);
    }
  }
}

export function checkFieldLinks(source: Source<EntityFile>, field: Field, catalog: Catalog): void {
  const fail = (keyword: string, message: string): Error =>
    source.error(['properties', field.name, keyword], `${field.name}: ${message}`);
  if (field.suggest && !catalog.entities[field.suggest])
    throw fail('x-suggest', `there is no entity "${field.suggest}"`);
  for (const [keyword, permission] of Object.entries({
    'x-read': field.readPermission,
    'x-write': field.writePermission,
  })) {
    if (permission && !isDeclaredPermission(catalog, permission))
      throw fail(keyword, `there is no permission "${permission}"`);
  }
  if (field.currencyField && source.data.properties[field.currencyField]?.type !== 'string')
    throw fail('x-currency', `"${field.currencyField}" is not a text field beside it`);
  if (!field.reference) return;
  const target = catalog.entities[field.reference.entity];
  if (!target) throw fail('x-reference', `there is no entity "${field.reference.entity}"`);
  const unknown = field.reference.fields.find(
    (name) => !target.fields.some((other) => other.name === name && other.sortable),
  );
  if (unknown) throw fail('x-expand', `"${unknown}" is not a short, readable field of ${target.name}`);
  checkWhere(field.reference, target, (message) => fail('x-where', message));
}

/** Checks everything in an `x-resource` block that names something else. */
export function checkLinks(source: Source<EntityFile>, entity: Entity, catalog: Catalog): void {
  const fail = (pointer: Pointer, message: string): Error => source.error(['x-resource', ...pointer], message);
  const mustBe = (what: string, fits: (field: Field) => unknown, names: string[], pointer: Pointer): void => {
    const unknown = names.find((name) => !entity.fields.some((field) => field.name === name && fits(field)));
    if (unknown) throw fail(pointer, `"${unknown}" is not ${what} of ${entity.name}`);
  };
  const readable = (field: Field): boolean => !field.internal && !field.writeOnly;
  const stored = (field: Field): boolean => readable(field) && !field.virtual;

  checkIndexes(source, entity.fields);
  mustBe('a stored, readable field', stored, entity.title, ['title']);
  mustBe('a single text or number', (field) => !field.item && !field.fields && field.kind !== 'money', entity.title, [
    'title',
  ]);
  mustBe('a readable field', readable, entity.columns, ['columns']);
  mustBe('a stored, readable field', (field) => stored(field) || field.filterable, entity.filters, ['filters']);
  mustBe('a sortable field', (field) => field.sortable, [entity.sort.field], ['sort']);
  mustBe(
    'a reference',
    (field) => field.kind === 'reference' || field.name === 'id',
    Object.values(entity.scope ?? {}) as string[],
    ['scope'],
  );
  mustBe('a reference', (field) => field.kind === 'reference', entity.subject ? [entity.subject] : [], ['subject']);
  if (entity.subject && !subjectPathOf(catalog, entity))
    throw fail(['subject'], `"${entity.subject}" leads to no account`);
  mustBe('a stored, readable field', stored, entity.ownerEdits ?? [], ['ownerEdits']);
  const ways = ['owner', 'via', ...Object.keys(catalog.access.scopes)];
  const strange = Object.keys(entity.scope ?? {}).find((way) => !ways.includes(way));
  if (strange) throw fail(['scope', strange], `the name "${strange}" must be one of: ${ways.join(', ')}`);
  if (entity.ownerEdits && !entity.scope?.owner) throw fail(['ownerEdits'], 'the scope must name an owner');
  mustBe('a readable field', readable, entity.details ?? [], ['details']);
  for (const { name, sortBy } of entity.fields) {
    if (sortBy && !findField(entity, sortBy)?.sortable)
      throw source.error(['properties', name, 'x-sort'], `"${sortBy}" is not a sortable field of ${entity.name}`);
  }
  for (const tab of entity.tabs) {
    const child = catalog.entities[tab];
    if (!child || !screenUnder(child, entity.name))
      throw fail(['tabs'], `"${tab}" has no nested route under ${entity.name}`);
  }
  entity.nested.forEach(({ field, through, path, routes, permission }, index) => {
    if (!through) mustBe('a reference', (candidate) => candidate.reference, [field], ['nested', index]);
    else if (findField(entity, field)) throw fail(['nested', index], `"${field}" is the name of a field already`);
    else {
      const link = catalog.entities[through.entity]?.fields.find(({ name }) => name === through.field);
      if (link?.kind !== 'references' || link.reference?.entity !== entity.name)
        throw fail(['nested', index, 'through'], `${through.entity}.${through.field} is no list of ${entity.name}`);
    }
    if (permission && !isDeclaredPermission(catalog, permission))
      throw fail(['nested', index, 'permission'], `there is no permission "${permission}"`);
    if (path && !path.includes(`{${field}}`)) throw fail(['nested', index, 'path'], `the path must hold {${field}}`);
    if (routes.some((route) => !route.includes(`:${field}`)))
      throw fail(['nested', index, 'routes'], `a route must hold :${field}`);
  });
  if (entity.menu?.group && !catalog.menuGroups[entity.menu.group]) {
    throw fail(['menu', 'group'], `the menu groups are ${Object.keys(catalog.menuGroups).join(', ')}`);
  }
  if (!existsSync(`node_modules/@mui/icons-material/${entity.icon}Outlined.js`)) {
    throw fail(['icon'], `there is no Material icon "${entity.icon}"`);
  }
}

/** Returns a function that refuses a route which an earlier entity has taken. */
export function routeRegister(): (source: Source<EntityFile>, entity: Entity) => void {
  const owners = new Map<string, string>();
  return (source, entity) => {
    for (const route of [...entity.routes, ...entity.nested.flatMap((nested) => nested.routes)]) {
      const key = route.toLowerCase().replace(/:\w+/g, ':');
      const owner = owners.get(key);
      if (owner) throw source.error(['x-resource', 'route'], `the route ${route} is also in ${owner}`);
      owners.set(key, source.file);
    }
  };
}
