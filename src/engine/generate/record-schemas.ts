import {
  isFileField,
  isReadable,
  isWritable,
  type Catalog,
  type Entity,
  type Field,
  type KindName,
} from '../contract/catalog';
import { NOW, PUBLISHED_AT } from '../contract/publication';
import { nested, translationFields } from '../contract/translations';
import { limitsOf, withoutUndefined } from './fields';
import { capitalised } from './labels';
import type { Json } from './vocabulary';

type Schema = Json & { type: string | string[] };

export const ref = (name: string): Json => ({ $ref: `#/components/schemas/${name}` });

export const object = (properties: Record<string, Json>, required = Object.keys(properties)): Schema =>
  required.length > 0 ? { type: 'object', required, properties } : { type: 'object', properties };

export const recordName = (entity: Entity): string => `${capitalised(entity.name)}Record`;

const plain =
  (type: string, format?: string) =>
  (field: Field): Schema =>
    withoutUndefined({ type, format, ...limitsOf(field) });
const upload = (field: Field): Schema =>
  withoutUndefined({ type: 'string', format: 'binary', contentMediaType: field.mediaType });

const list = (field: Field): Schema => ({ type: 'array', items: valueSchema(field.item as Field), ...limitsOf(field) });

function group({ fields = [] }: Field): Schema {
  const required = fields.filter((part) => part.required && part.default === undefined).map(({ name }) => name);
  const properties = Object.fromEntries(fields.map((part) => [part.name, schemaOf(part)]));
  return { ...object(properties, required), additionalProperties: false };
}

const money = (field: Field): Schema =>
  object({
    amount: { type: 'integer', description: 'In minor units, such as cents.', ...limitsOf(field) },
    currency: withoutUndefined({ type: 'string', pattern: '^[A-Z]{3}$', enum: field.currencies }),
  });

/** The standard schema of each kind's value in a request. */
const SCHEMAS: Record<KindName, (field: Field) => Schema> = {
  text: plain('string'),
  longText: plain('string'),
  markdown: (field) => ({ ...plain('string')(field), contentMediaType: 'text/markdown' }),
  email: plain('string', 'email'),
  phone: plain('string', 'phone'),
  ipv4: plain('string', 'ipv4-cidr'),
  url: plain('string', 'uri'),
  date: plain('string', 'date'),
  dateTime: plain('string', 'date-time'),
  // The format `time` would demand seconds and a zone, and the serialiser would rewrite it.
  time: () => ({ type: 'string', pattern: '^\\d\\d:\\d\\d' }),
  duration: plain('string', 'duration'),
  uuid: plain('string', 'uuid'),
  currency: () => ({ type: 'string', pattern: '^[A-Z]{3}$' }),
  money,
  group,
  list,
  enumList: list,
  files: list,
  integer: plain('integer'),
  number: plain('number'),
  boolean: plain('boolean'),
  reference: plain('integer'),
  json: () => ({ type: 'object', additionalProperties: true }),
  enum: ({ options = [] }) => ({
    type: typeof options[0]?.value === 'number' ? 'integer' : 'string',
    enum: options.map(({ value }) => value),
  }),
  textList: ({ jsonText, minItems, maxItems, minLength, maxLength, pattern }) =>
    jsonText
      ? { type: 'string', contentMediaType: 'application/json' }
      : {
          type: 'array',
          items: { type: 'string', ...limitsOf({ minLength, maxLength, pattern }) },
          ...limitsOf({ minItems, maxItems }),
        },
  references: (field) => ({ type: 'array', items: { type: 'integer' }, ...limitsOf(field) }),
  image: upload,
  video: upload,
  audio: upload,
  file: upload,
};

export const valueSchema = (field: Field): Schema => SCHEMAS[field.kind](field);

function nullable(schema: Schema): Schema {
  const values = schema.enum as unknown[] | undefined;
  return { ...schema, type: [schema.type, 'null'].flat(), ...(values && { enum: [...values, null] }) };
}

const schemaOf = (field: Field, schema = valueSchema(field)): Schema => (field.required ? schema : nullable(schema));

function expansion(field: Field, catalog: Catalog): Schema {
  const target = catalog.entities[field.reference?.entity ?? ''];
  const shown = target?.fields.filter(({ name }) => field.reference?.fields.includes(name)) ?? [];
  const properties = Object.fromEntries(shown.map((other) => [other.name, nullable(valueSchema(other))]));
  const one = object({ id: { type: 'integer' }, ...properties, deleted: { type: 'boolean' } }, ['id']);
  return field.kind === 'references' ? { type: 'array', items: one } : nullable(one);
}

const FILE_INFO = object(
  {
    name: { type: 'string' },
    type: { type: 'string' },
    size: { type: 'integer' },
    sha256: { type: 'string' },
    thumbnail: { type: 'string' },
  },
  ['name', 'type', 'size', 'sha256'],
);

function withAliases(field: Field, schema: Schema): [string, Json][] {
  const aliases = (field.aliases ?? []).map((alias): [string, Json] => [
    alias,
    { ...schema, description: `Another name of ${field.name}.` },
  ]);
  return [[field.name, schema], ...aliases];
}

/** Each language's texts. A record has them all, and a request those that it changes. */
function translationsSchema(fields: Field[], isInput: boolean): Record<string, Json> {
  const translated = translationFields({ fields });
  if (translated.length === 0) return {};
  const schemas = nested(translated, Object.fromEntries(translated.map((field) => [field.name, schemaOf(field)])));
  const languages = Object.entries(schemas).map(([language, texts]) => {
    const schema = object(texts as Record<string, Json>, []);
    return [language, isInput ? nullable(schema) : schema];
  });
  return { translations: object(Object.fromEntries(languages) as Record<string, Json>, []) };
}

export function recordSchema(entity: Entity, catalog: Catalog): Json {
  const readable = entity.fields.filter(isReadable);
  const fields = readable.filter(({ translation }) => !translation);
  const properties = fields.flatMap((field): [string, Json][] => {
    if (isFileField(field)) {
      const each = (items: Schema): Schema => (field.item ? { type: 'array', items } : items);
      const urls = schemaOf(field, each({ type: 'string' }));
      return [...withAliases(field, urls), [`${field.name}Info`, nullable(each(FILE_INFO))]];
    }
    const own = withAliases(field, schemaOf(field));
    return field.reference ? [...own, [field.reference.as, expansion(field, catalog)]] : own;
  });
  const always = fields.filter((field) => !field.readPermission && !field.virtual).map(({ name }) => name);
  return object({ ...Object.fromEntries(properties), ...translationsSchema(readable, false) }, always);
}

const PUBLICATION = {
  description: 'Null is a draft, and a future time is scheduled. A create that leaves it out publishes at once.',
  anyOf: [
    { type: ['string', 'null'], format: 'date-time' },
    { type: 'string', const: NOW },
  ],
};

export function inputSchema(entity: Entity, call: 'create' | 'update'): Json {
  const writable = entity.fields.filter(isWritable);
  const fields = writable.filter(({ translation }) => !translation);
  const properties = {
    ...Object.fromEntries(fields.flatMap((field) => withAliases(field, schemaOf(field)))),
    ...(entity.drafts && { [PUBLISHED_AT]: PUBLICATION }),
    ...translationsSchema(writable, true),
  };
  if (call === 'create') {
    return object(
      properties,
      fields.filter((field) => field.required && field.default === undefined).map(({ name }) => name),
    );
  }
  const idInBody = entity.calls.update?.id === 'body';
  const updatedAt = {
    type: 'string',
    format: 'date-time',
    description: 'Refuses the update if the row has changed since.',
  };
  return object({ ...(idInBody && { id: { type: 'integer' } }), ...properties, updatedAt }, idInBody ? ['id'] : []);
}
