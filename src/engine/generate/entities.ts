import {
  isFileField,
  isReadable,
  type EntityCall,
  type CallName,
  type Entity,
  type Field,
  type Label,
} from '../contract/catalog';
import { kinds } from '../contract/kinds';
import { withContentFields } from './content-fields';
import { readField, withoutUndefined } from './fields';
import { completeLabel, inWords } from './labels';
import { sectionsOf } from './sections';
import { sealFields } from './sealed-fields';
import type { Source } from './source';
import type { EntityFile, Resource, RootFile } from './vocabulary';

export const DEFAULT_ICON = 'Folder';

type Labels = Record<string, Label>;

const METHODS: Record<CallName, EntityCall['method']> = {
  list: 'GET',
  read: 'GET',
  create: 'POST',
  update: 'PUT',
  delete: 'DELETE',
};

/** Sorts after the entries that state their order and before the menu groups. */
const DEFAULT_MENU_ORDER = 500;

function impliedFields(labels: Labels, accounts: string): Field[] {
  const implied = (name: string, kind: Field['kind'], rest: Partial<Field>): Field => {
    return { name, kind, label: completeLabel(labels[name], name), implied: true, readOnly: true, ...rest };
  };
  return [
    implied('id', 'integer', { required: true, sortable: true }),
    implied('creatorId', 'reference', {
      reference: { entity: accounts, as: 'creator', fields: [], title: [], onDelete: 'keep' },
    }),
    implied('createdAt', 'dateTime', { required: true, sortable: true }),
    implied('updatedAt', 'dateTime', { required: true, sortable: true }),
  ];
}

function callsOf(source: Source<EntityFile>, resource: Resource): Entity['calls'] {
  const calls: Entity['calls'] = {};
  for (const [name, method] of Object.entries(METHODS) as [CallName, EntityCall['method']][]) {
    const given = resource.calls?.[name];
    if (given === false || (resource.readOnly && method !== 'GET')) continue;
    const id = name === 'list' || name === 'create' ? undefined : (given?.id ?? 'path');
    const path = given?.path ?? (id === 'path' ? `${resource.path}/{id}` : resource.path);
    const fail = (message: string): Error => source.error(['x-resource', 'calls', name], `${name}: ${message}`);
    if (path.includes('{id}') !== (id === 'path'))
      throw fail('the path holds {id} if, and only if, the id travels in it');
    if (id === 'body' && (given?.method ?? method) === 'GET') throw fail('a GET has no body to carry the id');
    calls[name] = withoutUndefined({ method: given?.method ?? method, path, id });
  }
  return calls;
}

/** Every name that a record has on the wire must be its own, even without regard to case. */
function checkNames(source: Source<EntityFile>, fields: Field[]): void {
  const taken = new Set<string>();
  // The engine's own come first, so that the error points at the declared one.
  const isDeclared = ({ name }: Field): number => Number(name in source.data.properties);
  for (const field of [...fields].sort((a, b) => isDeclared(a) - isDeclared(b))) {
    const names = [
      field.name,
      ...(field.aliases ?? []),
      field.reference?.as,
      isFileField(field) && `${field.name}Info`,
    ];
    for (const name of names) {
      if (!name) continue;
      if (taken.has(name.toLowerCase()) || name in Object.prototype) {
        throw source.error(['properties', field.name], `the name "${name}" is implied, reserved or already in use`);
      }
      taken.add(name.toLowerCase());
    }
  }
}

const isUsualFilter = ({ kind, sortable, virtual, readPermission }: Field): boolean =>
  kind === 'enumList' ? !virtual && !readPermission : Boolean(sortable) && !kinds[kind].textual;

export function readFields(source: Source<EntityFile>, labels: Labels): Field[] {
  const { properties, required = [] } = source.data;
  const unknown = required.findIndex((name) => !(name in properties));
  if (unknown >= 0) throw source.error(['required', unknown], `"${required[unknown]}" is required but is no property`);
  return Object.keys(properties).map((name) => readField(source, name, labels[name]));
}

export function readEntity(source: Source<EntityFile>, root: RootFile): Entity {
  const labels = root['x-labels'];
  const { name } = source;
  const resource = source.data['x-resource'];
  if (!resource) throw source.error([], 'an entity needs an x-resource block');
  const declared = readFields(source, labels);
  const fields = [...impliedFields(labels, root['x-accounts']), ...declared];

  const shown = declared.filter(isReadable);
  const label = completeLabel(resource.label, inWords(name));
  // A title stands in events, unless the entity is sensitive, and in every reference to the record.
  const isSecret = (field: Field): unknown => field.readPermission ?? (field.sensitive && !resource.sensitive);
  const secret = shown.find((field) => resource.title?.includes(field.name) && isSecret(field));
  if (secret)
    throw source.error(
      ['x-resource', 'title'],
      `"${secret.name}" cannot name a record: it has x-sensitive or x-read, and events and references show the title`,
    );
  const naming = shown.filter((field) => field.kind === 'text' && field.sortable && !isSecret(field));
  const title = naming.find((field) => ['title', 'name'].includes(field.name)) ?? naming[0];
  const names = (keep: (field: Field) => unknown): string[] =>
    shown.filter((field) => !field.deprecated && keep(field)).map((field) => field.name);
  const renamedFrom = [source.data['x-renamed-from'] ?? []].flat();
  const menu = typeof resource.menu === 'object' ? resource.menu : {};

  const plain = withoutUndefined({
    name,
    label,
    singular: completeLabel(resource.singular, { en: source.data.title ?? inWords(name), ru: label.ru }),
    // Stored profiles name the module, so it outlives a change of the entity's name.
    module: resource.module ?? renamedFrom[0] ?? name,
    renamedFrom: renamedFrom.length > 0 ? renamedFrom : undefined,
    routes: [resource.route ?? [], resource.aliases ?? []].flat(),
    idParameter: resource.idParameter ?? `${name}Id`,
    icon: resource.icon ?? DEFAULT_ICON,
    menu: resource.route && resource.menu !== false ? { order: DEFAULT_MENU_ORDER, ...menu } : undefined,
    fields,
    title: resource.title ?? (title ? [title.name] : []),
    columns: resource.columns ?? [
      ...names((field) => field.kind === 'image'),
      ...names((field) => kinds[field.kind].short || field.kind === 'enumList' || field.kind === 'audio'),
      'creatorId',
      'createdAt',
    ],
    filters: resource.filters ?? [...names(isUsualFilter), 'createdAt'],
    sort: resource.sort ?? { field: 'id', order: 'DESC' },
    path: resource.path,
    calls: callsOf(source, resource),
    list: { dialect: 'rows', key: 'items', firstPage: 1, parameters: [], ...resource.list },
    multipart: resource.multipart ?? declared.some(isFileField),
    nested: (resource.nested ?? []).map(({ through, ...nested }) => {
      const [entity = '', field = ''] = through?.split('.') ?? [];
      return { routes: [], ...nested, ...(through && { through: { entity, field } }) };
    }),
    tabs: resource.tabs ?? [],
    details: resource.details,
    sections: sectionsOf(source, declared),
    scope: resource.scope,
    ownerEdits: resource.ownerEdits,
    large: resource.large ?? false,
    trash: resource.trash ?? !resource.sensitive,
    sensitive: resource.sensitive ?? false,
    retention: resource.retention,
    subject: resource.subject,
    category: resource.category ?? 'content',
    whenDeleted: resource.whenDeleted,
  } satisfies Entity);
  const entity = withContentFields(source, plain);
  checkNames(source, entity.fields);
  sealFields(source, entity);
  return entity;
}
