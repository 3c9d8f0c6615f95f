import type { Field, KindName, Label, Limits } from '../contract/catalog';
import { checkField, kinds } from '../contract/kinds';
import { completeLabel, inWords, optionInWords } from './labels';
import type { Source } from './source';
import type { EntityFile, Property } from './vocabulary';

const TEXT_RULES = ['minLength', 'maxLength', 'pattern', 'x-unique', 'x-suggest'];
const NUMBER_RULES = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'x-unique'];
const REFERENCE_RULES = ['x-reference', 'x-on-delete', 'x-expand'];
const LIST_RULES = ['items', 'minItems', 'maxItems'];
const FILE_RULES = ['contentMediaType', 'x-max-bytes'];

interface Declaration {
  /** `type`, or `type/format`, that selects the kind. */
  selectors: string[];
  when?: (property: Property) => boolean;
  /** The keywords that mean something for this kind and not for all. */
  rules: string[];
  defaults?: Partial<Field>;
}

const line = (...selectors: string[]): Declaration => ({ selectors, rules: TEXT_RULES, defaults: { maxLength: 255 } });
const mediaIs = (prefix: string) => (property: Property) => property.contentMediaType === `${prefix}/*`;

/** How a property declares each kind. The first match wins. */
const DECLARATIONS: Record<KindName, Declaration> = {
  enum: { selectors: ['string', 'integer'], when: (p) => Boolean(p.enum), rules: ['enum', 'x-options', 'x-unique'] },
  reference: {
    selectors: ['integer'],
    when: (p) => Boolean(p['x-reference']),
    rules: [...REFERENCE_RULES, 'x-unique'],
  },
  references: {
    selectors: ['array'],
    when: (p) => p.items?.type === 'integer' && Boolean(p['x-reference'] ?? p.items['x-reference']),
    rules: [...REFERENCE_RULES, ...LIST_RULES],
    defaults: { maxItems: 1000 },
  },
  textList: {
    selectors: ['array'],
    when: (p) => p.items?.type === 'string',
    rules: [...LIST_RULES, 'x-json-text', 'x-suggest'],
    defaults: { maxItems: 100, maxLength: 255 },
  },
  image: {
    selectors: ['string/binary'],
    when: mediaIs('image'),
    rules: [...FILE_RULES, 'x-aspect'],
    defaults: { maxBytes: 1_999_999, aspect: 16 / 9 },
  },
  video: {
    selectors: ['string/binary'],
    when: mediaIs('video'),
    rules: FILE_RULES,
    defaults: { maxBytes: 200_000_000 },
  },
  file: { selectors: ['string/binary'], rules: FILE_RULES, defaults: { maxBytes: 2_000_000 } },
  longText: {
    selectors: ['string', 'string/multiline'],
    when: (p) => p.format === 'multiline' || (p.maxLength ?? 0) > 255,
    rules: ['minLength', 'maxLength', 'pattern'],
    defaults: { maxLength: 500 },
  },
  text: { ...line('string'), rules: [...TEXT_RULES, 'x-hash'] },
  email: line('string/email'),
  ipv4: line('string/ipv4', 'string/ipv4-cidr'),
  url: line('string/uri', 'string/url'),
  phone: { selectors: ['string/phone'], rules: ['x-unique'] },
  date: { selectors: ['string/date'], rules: ['x-unique'] },
  dateTime: { selectors: ['string/date-time'], rules: ['x-unique'] },
  integer: { selectors: ['integer', 'integer/int32', 'integer/int64'], rules: NUMBER_RULES },
  number: { selectors: ['number', 'number/float', 'number/double'], rules: NUMBER_RULES },
  boolean: { selectors: ['boolean'], rules: [] },
  json: { selectors: ['object'], rules: [], defaults: { maxLength: 100_000 } },
};

const KIND_RULES = new Set(Object.values(DECLARATIONS).flatMap(({ rules }) => rules));

export const LIMIT_NAMES = [
  'minLength',
  'maxLength',
  'pattern',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minItems',
  'maxItems',
] as const;

export const withoutUndefined = <T extends object>(object: T): T =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;

export const limitsOf = (from: Limits): Limits =>
  withoutUndefined(Object.fromEntries(LIMIT_NAMES.map((name) => [name, from[name]])));

type Fail = (keyword: string, message: string) => Error;

function kindOf(property: Property, fail: Fail): KindName {
  const types = [property.type].flat().filter((type) => type !== 'null');
  if (types.length !== 1) throw fail('type', "needs exactly one type, with or without 'null'");
  const selector = [types[0], property.format].filter(Boolean).join('/');
  const kind = (Object.keys(DECLARATIONS) as KindName[]).find(
    (name) => DECLARATIONS[name].selectors.includes(selector) && (DECLARATIONS[name].when?.(property) ?? true),
  );
  if (!kind && selector === 'array') throw fail('items', 'a list must hold strings, or integers with x-reference');
  if (!kind) throw fail('format', `the format ${property.format} is not supported for the type ${types[0]}`);
  const stray = Object.keys(property).find((key) => KIND_RULES.has(key) && !DECLARATIONS[kind].rules.includes(key));
  if (stray) throw fail(stray, `"${stray}" is not supported for a field of the kind ${kind}`);
  return kind;
}

function checkConsistent(field: Field, property: Property, fail: Fail): void {
  const ranges = [
    ['minLength', 'maxLength'],
    ['minimum', 'maximum'],
    ['minItems', 'maxItems'],
  ] as const;
  for (const [low, high] of ranges) {
    if ((field[low] ?? -Infinity) > (field[high] ?? Infinity)) throw fail(low, `${low} is above ${high}`);
  }
  try {
    new RegExp(field.pattern ?? '', 'u');
  } catch (error) {
    throw fail('pattern', (error as Error).message);
  }
  const values = field.options?.map(({ value }) => value) ?? [];
  const valueType = [property.type].flat().includes('integer') ? 'number' : 'string';
  if (values.some((value) => typeof value !== valueType)) throw fail('enum', `every value must be a ${valueType}`);
  const stray = Object.keys(property['x-options'] ?? {}).find((key) => !values.map(String).includes(key));
  if (stray) throw fail('x-options', `"${stray}" is not a value of the enum`);
  if (field.required && field.reference?.onDelete === 'clear')
    throw fail('x-on-delete', 'a required field cannot be cleared');
  const checked = field.default === undefined ? undefined : checkField(field, field.default);
  if (checked && 'issue' in checked) throw fail('default', `the default breaks the field's rule ${checked.issue.msg}`);
}

function referenceOf(name: string, property: Property): Field['reference'] {
  const entity = property['x-reference'] ?? property.items?.['x-reference'];
  if (!entity) return undefined;
  const stem = name.replace(/_?[Ii]d(s?)$/, '$1');
  return {
    entity,
    as: property['x-expand']?.as ?? (stem === name ? `${name}Detail` : stem),
    fields: property['x-expand']?.fields ?? [],
    title: [],
    onDelete: property['x-on-delete'] ?? 'restrict',
  };
}

export function readField(source: Source<EntityFile>, name: string, commonLabel: Label | undefined): Field {
  const property = source.data.properties[name] as Property;
  const fail: Fail = (keyword, message) => source.error(['properties', name, keyword], `${name}: ${message}`);
  const kind = kindOf(property, fail);
  const reference = referenceOf(name, property);
  const renamedFrom = [property['x-renamed-from'] ?? []].flat();
  const aliases = [...renamedFrom, ...(property['x-aliases'] ?? [])];
  const unique = property['x-unique'];
  const [width, height = 1] = property['x-aspect']?.split('/').map(Number) ?? [];
  // Sorting or searching by a value would show it to those who may not read it.
  const open = !['x-virtual', 'x-internal', 'writeOnly', 'x-read'].some((key) => property[key as keyof Property]);
  const field: Field = {
    ...{ name, kind, ...DECLARATIONS[kind].defaults },
    label: completeLabel({ en: property.title, ...property['x-label'] }, commonLabel ?? inWords(name)),
    ...limitsOf({ ...property, ...property.items }),
    ...withoutUndefined({
      help: property['x-help'] && completeLabel(property['x-help'], ''),
      required: source.data.required?.includes(name) || undefined,
      default: property.default ?? undefined,
      options: property.enum
        ?.filter((value) => value !== null)
        .map((value) => {
          const { color, ...label } = property['x-options']?.[value] ?? {};
          return withoutUndefined({ value, label: completeLabel(label, optionInWords(String(value))), color });
        }),
      reference,
      uniqueWithin: unique === true ? [] : unique || undefined,
      messages: property['x-messages'],
      maxBytes: property['x-max-bytes'],
      mediaType: property.contentMediaType,
      aspect: width && width / height,
      jsonText: property['x-json-text'],
      suggest: property['x-suggest'],
      aliases: aliases.length > 0 ? aliases : undefined,
      renamedFrom: renamedFrom.length > 0 ? renamedFrom : undefined,
      readOnly: property.readOnly,
      writeOnly: property.writeOnly,
      immutable: property['x-immutable'],
      internal: property['x-internal'],
      virtual: property['x-virtual'],
      shownOnce: property['x-shown-once'],
      sensitive:
        property['x-sensitive'] ||
        property['x-internal'] ||
        property.writeOnly ||
        Boolean(property['x-read']) ||
        undefined,
      sortable: (open && kinds[kind].short && (property['x-sort'] ?? !property['x-hash']) !== false) || undefined,
      sortBy: typeof property['x-sort'] === 'string' ? property['x-sort'] : undefined,
      searchable: (open && kinds[kind].textual && property['x-search'] !== false) || undefined,
      hash: property['x-hash'],
      inForm: property['x-form'],
      readPermission: property['x-read'],
      writePermission: property['x-write'],
    }),
  };
  checkConsistent(field, property, fail);
  return field;
}
