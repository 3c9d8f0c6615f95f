import { entityIn, type Entity } from '../../../src/engine/contract/catalog';
import { project } from '../../../src/generated/project';

export const { catalog } = project;

export const entityNamed = (name: string): Entity => entityIn(catalog, name);
