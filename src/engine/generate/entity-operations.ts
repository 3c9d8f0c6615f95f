import { findField, isFileField, type Catalog, type EntityCall, type Entity } from '../contract/catalog';
import { isImportable } from '../contract/sheet/columns';
import { DEFAULT_LANGUAGE, translationFields, translationLanguages } from '../contract/translations';
import { capitalised } from './labels';
import { object, recordName, ref, valueSchema } from './record-schemas';
import type { Json, Operation } from './vocabulary';

export interface PlacedOperation {
  method: string;
  path: string;
  operation: Operation;
}

const INTEGER = { type: 'integer' };
const TEXT = { type: 'string' };

const NEIGHBOUR = { type: ['integer', 'null'] };

const DESTINATION = object(
  {
    before: { ...NEIGHBOUR, description: 'The row that is to follow this one, or null for the end.' },
    after: { ...NEIGHBOUR, description: 'In place of `before`: the row that it is to follow, or null for the start.' },
  },
  [],
);

const LANGUAGE = { type: 'string', enum: [DEFAULT_LANGUAGE, ...translationLanguages] };

/** Every entity takes these. They are described where they change something. */
function languageQuery(entity: Entity, catalog: Catalog): Record<string, Json> {
  const shown = [entity, ...entity.fields.flatMap(({ reference }) => catalog.entities[reference?.entity ?? ''] ?? [])];
  if (shown.every((one) => translationFields(one).length === 0)) return {};
  return Object.fromEntries(
    ['lang', 'labels'].filter((name) => !findField(entity, name)).map((name) => [name, LANGUAGE]),
  );
}

function listQuery(entity: Entity): Record<string, Json> {
  if (entity.list.dialect === 'simple-rest') return { sort: TEXT, range: TEXT, filter: TEXT };
  const filters = entity.fields
    .filter((field) => (field.sortable || field.computed) && entity.filters.includes(field.name))
    .map((field) => [field.name, field.kind === 'money' ? TEXT : valueSchema(field)]);
  return {
    ...(Object.fromEntries([...filters, ...entity.list.parameters.map((name) => [name, TEXT])]) as Record<
      string,
      Json
    >),
    page: { type: 'integer', minimum: entity.list.firstPage },
    size: { type: 'integer', minimum: 0, maximum: 1000, default: 25 },
    sort: { type: 'string', enum: entity.fields.filter((field) => field.sortable).map(({ name }) => name) },
    order: { type: 'string', enum: ['ASC', 'DESC'] },
    q: TEXT,
    id: { type: 'array', items: INTEGER },
  };
}

function listAnswer(entity: Entity): Operation {
  const rows = { type: 'array', items: ref(recordName(entity)) };
  const answers: Record<Entity['list']['dialect'], Operation> = {
    rows: { 'x-response': object({ rows, count: INTEGER }) },
    pages: { 'x-response': object({ [entity.list.key]: rows, totalItems: INTEGER }), 'x-envelope': 'data' },
    'simple-rest': { 'x-response': rows, 'x-envelope': 'none' },
  };
  return answers[entity.list.dialect];
}

/** The operations that the resource engine serves for one entity. `x-call` names the engine's handler. */
export function entityOperations(entity: Entity, catalog: Catalog): PlacedOperation[] {
  const name = capitalised(entity.name);
  const one: Operation = {
    'x-response': ref(recordName(entity)),
    'x-envelope': entity.list.dialect === 'simple-rest' ? 'none' : 'response',
  };
  const list = {
    'x-query': { ...listQuery(entity), ...languageQuery(entity, catalog) },
    ...listAnswer(entity),
  };
  const multipart = entity.multipart || entity.fields.some(isFileField);

  const place = (call: EntityCall | undefined, handler: string, action: string, rest: Operation): PlacedOperation[] => {
    if (!call) return [];
    // The engine demands the permission of everyone but the row's owner.
    const isOpenToOwner = entity.ownerEdits && ['read', 'update'].includes(handler);
    const operation: Operation = {
      operationId: `${handler}${name}`,
      summary: `${entity.label.en}: ${handler}`,
      'x-permission': isOpenToOwner ? 'signedIn' : `${entity.module}.${action}`,
      'x-entity': entity.name,
      'x-call': handler,
      ...(call.id === 'query' && { 'x-query': { 'id!': INTEGER } }),
      ...(call.id === 'body' && { 'x-body': object({ id: INTEGER }) }),
      ...rest,
    };
    return [{ method: call.method.toLowerCase(), path: call.path, operation }];
  };

  const exportAt = (path: string | undefined, suffix = ''): PlacedOperation[] =>
    place(path ? { method: 'GET', path: `${path}/export` } : undefined, 'export', 'export', {
      operationId: `export${name}${suffix}`,
      'x-query': { format: ref('ExportFormat'), labels: ref('ExportLabels') },
      'x-download': 'text/csv',
    });
  const importCall: EntityCall | undefined = isImportable(entity)
    ? { method: 'POST', path: `${entity.calls.list?.path}/import` }
    : undefined;
  const batchCall: EntityCall | undefined = entity.calls.list &&
    entity.calls.update && { method: 'POST', path: `${entity.calls.list.path}/batch` };

  return [
    ...place(entity.calls.list, 'list', 'read', list),
    ...exportAt(entity.calls.list?.path),
    ...entity.nested.flatMap(({ field, path }) => exportAt(path, `By${capitalised(field)}`)),
    ...place(importCall, 'import', 'create', {
      'x-query': { dryRun: { type: 'boolean' }, wait: { type: 'boolean' } },
      'x-body': ref('ImportFile'),
      'x-multipart': true,
      'x-response': ref('ImportReport'),
    }),
    ...place(batchCall, 'batch', 'update', {
      summary: `${entity.label.en}: update up to 1,000 rows, all or none`,
      'x-query': { dryRun: { type: 'boolean' } },
      'x-body': object({ rows: { type: 'array', items: { allOf: [ref(`${name}Update`), object({ id: INTEGER })] } } }),
      'x-response': object({ rows: { type: 'array', items: ref(recordName(entity)) } }),
      // A repeat meets the stale check, and its answer is too large to keep.
      'x-idempotent': false,
    }),
    ...place(entity.calls.read, 'read', 'read', {
      ...one,
      'x-query': {
        ...(entity.calls.read?.id === 'query' && { 'id!': INTEGER }),
        ...languageQuery(entity, catalog),
      },
    }),
    ...place(entity.ordered && { method: 'POST', path: `${entity.calls.list?.path}/{id}/move` }, 'move', 'update', {
      ...one,
      'x-body': DESTINATION,
    }),
    ...place(entity.calls.create, 'create', 'create', {
      ...one,
      'x-body': ref(`${name}Create`),
      'x-multipart': multipart,
    }),
    ...place(entity.calls.update, 'update', 'update', {
      ...one,
      'x-body': ref(`${name}Update`),
      'x-multipart': multipart,
    }),
    ...place(entity.calls.delete, 'delete', 'delete', { ...one, 'x-response': object({ id: INTEGER }) }),
    ...entity.nested.flatMap(({ field, path }) =>
      place(path ? { method: 'GET', path } : undefined, 'list', 'read', {
        ...list,
        operationId: `list${name}By${capitalised(field)}`,
      }),
    ),
  ];
}
