import { IDEMPOTENCY_HEADER, IDEMPOTENCY_KEY_PATTERN, takesIdempotencyKey } from '../contract/idempotency';
import { annotated } from './annotations';
import { isDeclaredPermission } from './cross-checks';
import type { Description } from './description';
import { entityOperations, type PlacedOperation } from './entity-operations';
import { capitalised } from './labels';
import { inputSchema, object, recordName, recordSchema } from './record-schemas';
import type { Json, Operation } from './vocabulary';

export interface ApiDocument extends Json {
  paths: Record<string, Record<string, Operation>>;
}

/** The ways in that need no module's permission. */
const SECURITY: Record<string, Json[]> = { public: [], signedIn: [{ bearer: [] }], apiKey: [{ apiKey: [] }] };

const METHODS = ['get', 'post', 'put', 'patch', 'delete'];

const LIST_QUERY: Record<string, Json> = {
  page: { type: 'integer', minimum: 1 },
  size: { type: 'integer', minimum: 0, maximum: 1000 },
  sort: { type: 'string' },
  order: { type: 'string', description: 'ASC or DESC.' },
  q: { type: 'string' },
};

const IDEMPOTENCY_KEY = {
  name: IDEMPOTENCY_HEADER,
  in: 'header',
  required: false,
  description: 'Sent again within a day, it gets the first answer and stores nothing.',
  schema: { type: 'string', pattern: IDEMPOTENCY_KEY_PATTERN },
};

function parameters(path: string, operation: Operation): Json[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => {
    const byName = /^id$|Id$/.test(name) ? { type: 'integer' } : { type: 'string' };
    return { name, in: 'path', required: true, schema: operation['x-params']?.[name] ?? byName };
  });
  const inQuery = Object.entries({ ...(operation['x-list'] && LIST_QUERY), ...operation['x-query'] }).map(
    ([name, schema]) => {
      return { name: name.replace(/!$/, ''), in: 'query', required: name.endsWith('!'), schema };
    },
  );
  return [...inPath, ...inQuery];
}

function answer(operation: Operation): Json {
  const { 'x-download': download, 'x-response': payload, 'x-envelope': envelope = 'response' } = operation;
  if (download) return { [download]: { schema: { type: 'string', format: 'binary' } } };
  const head = { status: { type: 'integer' }, message: { type: 'string' } };
  const enveloped = payload ? object({ ...head, [envelope]: payload }, ['status', envelope]) : object(head, ['status']);
  return { 'application/json': { schema: envelope === 'none' ? payload : enveloped } };
}

/** Writes the shorthand keys of an operation out as standard OpenAPI. */
function expand({ method, path, operation }: PlacedOperation, tag: string): Operation {
  const {
    'x-params': _params,
    'x-query': _query,
    'x-response': _response,
    'x-download': _download,
    ...kept
  } = operation;
  const { 'x-body': schema, 'x-multipart': multipart, ...rest } = kept;
  const content = { ...(multipart && { 'multipart/form-data': { schema } }), 'application/json': { schema } };
  return {
    tags: [tag],
    security: operation['x-machines']
      ? [{ bearer: [] }, { apiKey: [] }]
      : (SECURITY[operation['x-permission'] ?? ''] ?? SECURITY.signedIn),
    parameters: [...parameters(path, operation), ...(takesIdempotencyKey(method, operation) ? [IDEMPOTENCY_KEY] : [])],
    ...(schema && { requestBody: { required: true, content } }),
    responses: {
      200: { description: 'Success', content: answer(operation) },
      '4XX': { $ref: '#/components/responses/Failure' },
    },
    ...rest,
  };
}

/** The whole API as one standard OpenAPI 3.1 document. */
export function buildDocument({ root, catalog, declared, operations }: Description): ApiDocument {
  const base = Object.fromEntries(Object.entries(root).filter(([key]) => !key.startsWith('x-')));
  const paths: ApiDocument['paths'] = {};
  const schemas = { ...root.components.schemas };
  const tags: Json[] = [];
  const taken = new Map<string, string>();

  const add = (placed: PlacedOperation, tag: string, file: string, fail: (message: string) => Error): void => {
    const { method, path, operation } = placed;
    const { operationId, summary, 'x-permission': permission } = operation;
    if (!METHODS.includes(method)) throw fail(`"${method}" is not one of ${METHODS.join(', ')}`);
    if (!operationId || !summary) throw fail('an operation needs an operationId and a summary');
    if (!permission) throw fail(`${operationId} declares no x-permission`);
    if (!(permission in SECURITY) && !isDeclaredPermission(catalog, permission))
      throw fail(`there is no permission "${permission}"`);
    for (const key of [operationId, `${method.toUpperCase()} ${path.toLowerCase().replace(/\{\w+\}/g, '{id}')}`]) {
      if (taken.has(key)) throw fail(`${key} is also in ${taken.get(key)}`);
      taken.set(key, file);
    }
    (paths[path] ??= {})[method] = expand(placed, tag);
  };

  for (const source of operations) {
    tags.push({ name: source.name, description: `The ${source.name} feature.` });
    for (const [name, schema] of Object.entries(source.data.schemas ?? {})) {
      if (name in schemas) throw source.error(['schemas', name], `the schema ${name} exists already`);
      schemas[name] = schema;
    }
    for (const [path, methods] of Object.entries(source.data.paths ?? {})) {
      for (const [method, operation] of Object.entries(methods)) {
        const placed = { method, path, operation: { ...operation, 'x-feature': source.name } };
        add(placed, source.name, source.file, (message) => source.error(['paths', path, method], message));
      }
    }
  }
  for (const { entity, source } of declared) {
    if (!entity) continue;
    const tag = `${entity.name}Records`;
    tags.push({ name: tag, description: entity.label.en });
    schemas[recordName(entity)] = annotated(recordSchema(entity, catalog), source.data);
    for (const call of ['create', 'update'] as const) {
      if (entity.calls[call])
        schemas[capitalised(entity.name) + capitalised(call)] = annotated(inputSchema(entity, call), {
          properties: source.data.properties,
        });
    }
    for (const placed of entityOperations(entity, catalog)) {
      add(placed, tag, source.file, (message) => source.error(['x-resource', 'path'], message));
    }
  }
  return { ...base, tags, paths, components: { ...root.components, schemas } };
}
