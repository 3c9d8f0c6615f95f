import { entityIn, type Catalog, type Entity } from '../../contract/catalog';

/** Filled in by `consoleOf`, before anything of the console is drawn. Read it in functions, not at a file's top level. */
export const catalog = {} as Catalog;

export const entityNamed = (name: string): Entity => entityIn(catalog, name);
