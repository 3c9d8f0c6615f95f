import type { Entity, Field } from '../../contract/catalog';
import { catalog, describedCatalog } from './catalog';
import { takesListOption } from './list-options';
import { endpoint } from './transport';

function withoutContentFields(entity: Entity): Entity {
  const isContent = (field: Field): unknown => field.translation ?? field.publication ?? field.computed ?? field.opaque;
  const fields = entity.fields.filter((field) => !isContent(field));
  if (fields.length === entity.fields.length) return entity;
  const isLeft = (name: string): boolean => fields.some((field) => field.name === name);
  return {
    ...entity,
    fields,
    columns: entity.columns.filter(isLeft),
    filters: entity.filters.filter(isLeft),
    sort: isLeft(entity.sort.field) ? entity.sort : { field: 'id', order: 'DESC' },
    ordered: undefined,
    drafts: undefined,
  };
}

/**
 * A backend that does not say that it keeps translations, order and drafts would drop them unseen, and publish a draft.
 * So the screens offer them only to one that does. Call it once the backend has answered.
 */
export function fitCatalogToBackend(): void {
  const described = describedCatalog.entities;
  catalog.entities = takesListOption(endpoint(), 'content')
    ? described
    : Object.fromEntries(Object.entries(described).map(([name, entity]) => [name, withoutContentFields(entity)]));
}
