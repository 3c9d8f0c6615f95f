/** OpenAPI has several ways to say some things. This leaves one of each. */
import { isObject, unifyBounds } from './composition';
import type { Json } from './vocabulary';

/** They say nothing about a value. */
const NOTES = ['$schema', '$id', '$comment', '$defs', 'definitions', 'components', 'externalDocs', 'xml'];

const allowsNull = (schema: unknown): boolean =>
  isObject(schema) && (schema.nullable === true || [schema.type].flat().includes('null'));

export function unifySpellings(schema: unknown): void {
  if (!isObject(schema)) return;
  for (const key of NOTES) delete schema[key];
  if ('example' in schema) schema.examples = [schema.example, ...[schema.examples ?? []].flat()];
  if ('const' in schema) schema.enum = [schema.const];
  for (const key of ['example', 'const']) delete schema[key];
  unifyBounds(schema);
  const properties: Json = isObject(schema.properties) ? schema.properties : {};
  // Here a value that is left out is null, so one that may be null need not be given.
  if (Array.isArray(schema.required))
    schema.required = schema.required.filter((name: string) => !allowsNull(properties[name]));
  for (const inner of [...Object.values(properties), schema.items]) unifySpellings(inner);
  if (typeof schema.nullable === 'boolean') delete schema.nullable;
}
