import { withoutUndefined } from './fields';
import type { Json, Property } from './vocabulary';

type Annotated = Pick<Property, 'description' | 'examples' | 'deprecated'> & {
  properties?: Record<string, Annotated>;
  items?: object;
};

/** `schema` with what its entity file says for readers. The catalog leaves that out, since the console loads it. */
export function annotated(schema: Json, written: Annotated): Json {
  const { description, examples, deprecated } = written;
  const properties = Object.entries((schema.properties ?? {}) as Record<string, Json>).map(([name, property]) => [
    name,
    annotated(property, written.properties?.[name] ?? {}),
  ]);
  return {
    ...schema,
    ...withoutUndefined({ description, examples, deprecated }),
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) as Json }),
    ...(schema.items !== undefined && { items: annotated(schema.items as Json, written.items ?? {}) }),
  };
}
