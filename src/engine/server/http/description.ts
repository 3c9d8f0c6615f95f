export type Schema = Record<string, unknown>;

type Content = Record<string, { schema: Schema } | undefined>;

/** The parts of an operation of the generated document that routes are built from. */
export interface Operation {
  method: string;
  path: string;
  operationId: string;
  parameters: { name: string; in: 'path' | 'query' | 'header'; required: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: { 200: { content: Content } };
  'x-permission': string;
  'x-entity'?: string;
  'x-call'?: string;
  'x-envelope'?: 'response' | 'data' | 'none';
  'x-message'?: string;
  'x-head'?: boolean;
  'x-also-at'?: string;
  'x-plain'?: boolean;
  'x-idempotent'?: boolean;
  'x-personal'?: boolean;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export const operationsOf = ({ paths }: ApiDocument): Operation[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
  );

/** A copy of the schema with every `$ref` written out. */
export function inlined<T>(document: ApiDocument, schema: T): T {
  if (Array.isArray(schema)) return schema.map((item: unknown) => inlined(document, item)) as T;
  if (typeof schema !== 'object' || schema === null) return schema;
  const { $ref } = schema as { $ref?: string };
  if ($ref) return inlined(document, document.components.schemas[$ref.replace('#/components/schemas/', '')]) as T;
  return Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, inlined(document, value)])) as T;
}

export const bodySchema = (document: ApiDocument, operation: Operation): Schema | undefined =>
  inlined(document, operation.requestBody?.content['application/json']?.schema);
