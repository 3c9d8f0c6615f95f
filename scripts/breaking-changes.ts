/** Finds what a caller that was written against an earlier OpenAPI description could no longer do. */

interface Schema extends Partial<Record<(typeof UPPER_BOUNDS | typeof LOWER_BOUNDS)[number], number>> {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  format?: string;
  pattern?: string;
  multipleOf?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  oneOf?: Schema[];
  allOf?: Schema[];
}

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
  'x-permission'?: string;
}

export interface Description {
  paths: Record<string, Record<string, Operation>>;
  components?: { schemas: Record<string, Schema> };
}

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'x-max-bytes'] as const;
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;

/** What is sent may only be allowed more, and what is answered may only promise more. */
type Direction = 'sent' | 'answered';

function inlined<T>(value: T, schemas: Record<string, Schema>): T {
  if (Array.isArray(value)) return value.map((item: unknown) => inlined(item, schemas)) as T;
  if (typeof value !== 'object' || value === null) return value;
  const named = schemas[(value as Schema).$ref?.replace('#/components/schemas/', '') ?? ''];
  if (named) return inlined(named, schemas) as T;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, inlined(inner, schemas)])) as T;
}

function typesBeyond(narrow: Schema, wide: Schema): string[] {
  const allowed = [wide.type].flat().flatMap((type) => (type === 'number' ? [type, 'integer'] : type));
  return wide.type ? [narrow.type ?? 'any'].flat().filter((type) => !allowed.includes(type)) : [];
}

function* tightenings(was: Schema, is: Schema): Iterable<string> {
  for (const type of typesBeyond(was, is)) yield `no longer takes ${type}`;
  if (is.enum && !was.enum) yield 'now takes only listed values';
  for (const value of was.enum ?? []) if (is.enum?.includes(value) === false) yield `no longer takes ${String(value)}`;
  for (const key of UPPER_BOUNDS) if ((is[key] ?? Infinity) < (was[key] ?? Infinity)) yield `has a lower ${key}`;
  for (const key of LOWER_BOUNDS) if ((is[key] ?? -Infinity) > (was[key] ?? -Infinity)) yield `has a higher ${key}`;
  for (const key of ['format', 'pattern', 'multipleOf'] as const)
    if (is[key] && is[key] !== was[key]) yield `has a new ${key}`;
  for (const name of is.required ?? []) if (!was.required?.includes(name)) yield `now requires ${name}`;
}

function* loosenings(was: Schema, is: Schema): Iterable<string> {
  for (const type of typesBeyond(is, was)) yield `may now be ${type}`;
  if (was.format && is.format !== was.format) yield `is no longer a ${was.format}`;
  for (const name of was.required ?? []) if (!is.required?.includes(name)) yield `may now lack ${name}`;
}

/** The parts of an `allOf` as the one object that they describe. */
const merged = ({ allOf = [], ...own }: Schema): Schema =>
  allOf.map(merged).reduce(
    (whole, part) => ({
      ...whole,
      ...part,
      required: [...(whole.required ?? []), ...(part.required ?? [])],
      properties: { ...whole.properties, ...part.properties },
    }),
    own,
  );

function* inSchema(at: string, direction: Direction, was?: Schema, is?: Schema): Iterable<string> {
  if (!was) return;
  if (!is) return yield `${at} is gone`;
  was = merged(was);
  is = merged(is);
  for (const change of (direction === 'sent' ? tightenings : loosenings)(was, is)) yield `${at} ${change}`;
  for (const [name, property] of Object.entries(was.properties ?? {}))
    yield* inSchema(`${at}.${name}`, direction, property, is.properties?.[name]);
  yield* inSchema(`${at}[]`, direction, was.items, is.items);
  if (typeof was.additionalProperties === 'object' && typeof is.additionalProperties === 'object')
    yield* inSchema(`${at}.*`, direction, was.additionalProperties, is.additionalProperties);
  for (const [index, choice] of (was.oneOf ?? []).entries())
    yield* inSchema(`${at} choice ${index + 1}`, direction, choice, is.oneOf?.[index]);
}

function* inContent(at: string, direction: Direction, was: Content = {}, is: Content = {}): Iterable<string> {
  for (const [type, { schema = {} }] of Object.entries(was))
    yield* inSchema(`${at} ${type}`, direction, schema, is[type] && (is[type].schema ?? {}));
}

/** The parameters as one object. Those in the path go by position, since their names never travel. */
function parametersOf({ parameters = [] }: Operation): Schema {
  const inPath = parameters.filter((parameter) => parameter.in === 'path');
  const named = parameters.map((one) => ({ ...one, name: one.in === 'path' ? `{${inPath.indexOf(one)}}` : one.name }));
  return {
    required: named.filter(({ required }) => required).map(({ name }) => name),
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
  };
}

function* inOperation(at: string, was: Operation, is?: Operation): Iterable<string> {
  if (!is) return yield `${at} is gone`;
  const permission = is['x-permission'];
  if (permission !== was['x-permission'] && permission !== 'public') yield `${at} now needs ${permission}`;
  if (is.requestBody?.required && !was.requestBody?.required) yield `${at} now requires a body`;
  yield* inSchema(`${at} parameters`, 'sent', parametersOf(was), parametersOf(is));
  yield* inContent(`${at} body`, 'sent', was.requestBody?.content, is.requestBody?.content);
  yield* inContent(`${at} answer`, 'answered', was.responses[200]?.content, is.responses[200]?.content);
}

function operationsOf({ paths, components }: Description): Map<string, Operation> {
  const entries = Object.entries(inlined(paths, components?.schemas ?? {})).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, operation]) => [`${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`, operation] as const,
    ),
  );
  return new Map(entries);
}

export function breakingChanges(kept: Description, served: Description): string[] {
  const current = operationsOf(served);
  const failureOf = ({ components }: Description): Schema | undefined =>
    inlined(components?.schemas.Failure, components?.schemas ?? {});
  return [
    ...[...operationsOf(kept)].flatMap(([at, was]) => [...inOperation(at, was, current.get(at))]),
    ...inSchema('A failure', 'answered', failureOf(kept), failureOf(served)),
  ];
}
