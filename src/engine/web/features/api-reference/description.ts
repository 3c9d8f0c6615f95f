/** Reads an OpenAPI document, as far as the reference shows it. */

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  [keyword: string]: unknown;
}

export interface Body {
  $ref?: string;
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  method: string;
  path: string;
  operationId?: string;
  summary?: string;
  description?: string;
  tags?: string[];
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema?: Schema }[];
  requestBody?: Body;
  responses?: Record<string, Body>;
  'x-permission'?: string;
  'x-entity'?: string;
}

export interface Description {
  info?: { description?: string };
  paths?: Record<string, Record<string, Operation>>;
  components?: Record<string, Record<string, unknown>>;
}

export const operationsIn = ({ paths = {} }: Description): Operation[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
  );

/** Follows one `$ref`. */
export function resolved<T extends { $ref?: string }>({ components }: Description, part: T): T {
  const [, , group = '', name = ''] = part.$ref?.split('/') ?? [];
  return { ...(components?.[group]?.[name] as T | undefined), ...part };
}

/** A schema with its `allOf` merged in. */
export function whole(description: Description, given: Schema): Schema {
  const { allOf = [], ...schema } = resolved(description, given);
  return allOf
    .map((part) => whole(description, part))
    .reduce(
      (all, part) => ({
        ...part,
        ...all,
        properties: { ...part.properties, ...all.properties },
        required: [...(part.required ?? []), ...(all.required ?? [])],
      }),
      schema,
    );
}

const choicesOf = ({ oneOf, anyOf }: Schema): Schema[] => oneOf ?? anyOf ?? [];

export function typeOf(description: Description, given: Schema): string {
  const schema = whole(description, given);
  if (choicesOf(schema).length > 0)
    return choicesOf(schema)
      .map((choice) => typeOf(description, choice))
      .join(' | ');
  const named = (type: string): string => {
    if (type === 'array' && schema.items) return `array<${typeOf(description, schema.items)}>`;
    if (type === 'object') return schema.$ref?.split('/').pop() ?? type;
    return schema.format && type !== 'null' ? `${type} (${schema.format})` : type;
  };
  return [schema.type ?? 'any'].flat().map(named).join(' | ');
}

const FACTS =
  /^(deprecated|examples|enum|const|default|pattern|multipleOf|(min|max)(imum|Length|Items)|exclusiveM(in|ax)imum)$/;

export const factsOf = (schema: Schema): string[] =>
  Object.entries(schema).flatMap(([keyword, value]) =>
    FACTS.test(keyword)
      ? `${keyword}: ${[value]
          .flat()
          .map((one) => JSON.stringify(one))
          .join(', ')}`
      : [],
  );

export interface Member {
  name: string;
  schema: Schema;
  required?: boolean;
  /** Where a parameter travels. */
  place?: string;
}

/** The fields of an object, of a list's items, or of the choices that have any. */
export function membersOf(description: Description, given: Schema): Member[] {
  const schema = whole(description, given);
  const own = Object.entries(schema.properties ?? {}).map(([name, member]) => ({
    name,
    schema: member,
    required: schema.required?.includes(name),
  }));
  const inner = [...(schema.items ? [schema.items] : []), ...choicesOf(schema)];
  return [...own, ...inner.flatMap((part) => membersOf(description, part))];
}
