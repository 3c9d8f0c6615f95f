import { entityIn, type Catalog, type Entity } from '../../contract/catalog';

/** The project's, from before any of the console's features is loaded. */
export const catalog = {} as Catalog;

/** The same, with what the backend may turn out to lack. */
export const describedCatalog = {} as Catalog;

export function installCatalog(described: unknown): void {
  Object.assign(describedCatalog, described);
  Object.assign(catalog, described);
}

export const entityNamed = (name: string): Entity => entityIn(catalog, name);
