/** Haven's own description, for tests that walk it. Browser tests cannot import JSON, so it is read. */
import { readFileSync } from 'node:fs';
import { entityIn } from '../../src/engine/contract/catalog';
import { operationsOf } from '../../src/engine/server/http/description';

const generated = (name) => JSON.parse(readFileSync(`src/generated/${name}.json`, 'utf8'));

export const catalog = generated('catalog');

export const entityNamed = (name) => entityIn(catalog, name);

export const operations = operationsOf(generated('openapi'));

/** A test that spans several modules leaves out its part for one that the config does not list. */
export const hasModule = (name) => readFileSync('src/haven.config.ts', 'utf8').includes(`'${name}'`);

/** The items, for spreading into a list, if the config lists the module. */
export const ifListed = (module, ...items) => (hasModule(module) ? items : []);
