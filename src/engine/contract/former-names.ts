/** What a name that was stored before a rename means today. Any other name is given back as it is. */
import type { Catalog } from './catalog';

function among(named: { name: string; renamedFrom?: string[] }[], stored: string): string {
  if (named.some(({ name }) => name === stored)) return stored;
  return named.find(({ renamedFrom }) => renamedFrom?.includes(stored))?.name ?? stored;
}

export const entityNameNow = ({ entities }: Catalog, stored: string): string => among(Object.values(entities), stored);

export const withEntityNow = <T extends { entity: string }>(catalog: Catalog, stored: T): T => ({
  ...stored,
  entity: entityNameNow(catalog, stored.entity),
});

export function withFieldNow<T extends { entity: string; field: string }>(catalog: Catalog, stored: T): T {
  const entity = entityNameNow(catalog, stored.entity);
  return { ...stored, entity, field: among(catalog.entities[entity]?.fields ?? [], stored.field) };
}
