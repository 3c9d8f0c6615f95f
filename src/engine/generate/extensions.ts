/** `x-extends`: what one part adds to another's entity, table, schema or operation. */
import { isObject } from './composition';
import type { Pointer, Source } from './source';
import type { EntityFile, Json, OperationsFile, Property } from './vocabulary';

/** They stay at the end of a grid's columns and filters. */
const LAST = ['creatorId', 'createdAt'];

/** An item that the list has already is an anchor: the new items that follow it are put after it. */
function withItems(list: unknown[], added: unknown[]): unknown[] {
  const merged = [...list];
  let place = merged.findLastIndex((item) => !LAST.includes(item as string)) + 1;
  for (const item of added) {
    if (merged.includes(item)) place = merged.indexOf(item) + 1;
    else merged.splice(place++, 0, item);
  }
  return merged;
}

/** Adds to lists and objects at any depth. It never replaces a value, since the owner's code relies on that. */
function addTo(base: Json, added: Json, source: Source<unknown>, pointer: Pointer): void {
  for (const [key, value] of Object.entries(added)) {
    const present = base[key];
    if (present === undefined) base[key] = value;
    else if (Array.isArray(present) && Array.isArray(value)) base[key] = withItems(present, value);
    else if (isObject(present) && isObject(value)) addTo(present, value, source, [...pointer, key]);
    else throw source.error([...pointer, key], `"${key}" is set already, and x-extends only adds`);
  }
}

function withProperties(base: Source<EntityFile>, extension: Source<EntityFile>): Record<string, Property> {
  const entries = Object.entries(base.data.properties);
  for (const [name, { 'x-after': after, ...property }] of Object.entries(extension.data.properties ?? {})) {
    if (name in base.data.properties) throw extension.error(['properties', name], `${base.name} has "${name}" already`);
    const place = after ? entries.findIndex(([other]) => other === after) + 1 : entries.length;
    if (place === 0) throw extension.error(['properties', name, 'x-after'], `${base.name} has no "${after}"`);
    entries.splice(place, 0, [name, property]);
  }
  return Object.fromEntries(entries);
}

export const isExtension = ({ data }: Source<EntityFile>): boolean => 'x-extends' in data;

/** Merges each extension into the file that it names. */
export function extendFiles(files: Source<EntityFile>[], extensions: Source<EntityFile>[]): void {
  for (const extension of extensions) {
    const {
      'x-extends': name,
      type: _type,
      description: _text,
      title: _title,
      properties: _own,
      ...rest
    } = extension.data;
    const base = files.find((file) => file.name === name);
    if (!base) throw extension.error(['x-extends'], `there is no entity "${name}" to extend; is its module listed?`);
    base.data.properties = withProperties(base, extension);
    addTo(base.data as unknown as Json, rest, extension, []);
    base.extensions.push(extension);
  }
}

export function extendOperations(files: Source<OperationsFile>[]): void {
  const targets = {
    schemas: new Map(files.flatMap(({ data }) => Object.entries(data.schemas ?? {}))),
    operations: new Map<unknown, Json>(
      files
        .flatMap(({ data }) => Object.values(data.paths ?? {}).flatMap((methods) => Object.values(methods)))
        .map((operation) => [operation.operationId, operation]),
    ),
  };
  for (const file of files) {
    for (const kind of ['schemas', 'operations'] as const) {
      for (const [name, added] of Object.entries(file.data['x-extends']?.[kind] ?? {})) {
        const pointer = ['x-extends', kind, name];
        const base = targets[kind].get(name);
        if (!base) throw file.error(pointer, `"${name}" is not among the ${kind}`);
        addTo(base, structuredClone(added), file, pointer);
      }
    }
  }
}
