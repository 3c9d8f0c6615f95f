/** Which kind of field a property declares, and what that kind starts with. */
import type { Field, KindName } from '../contract/catalog';
import { checkPlainItems, type Fail } from './parts';
import type { Property } from './vocabulary';

const TEXT_RULES = ['minLength', 'maxLength', 'pattern', 'x-unique', 'x-suggest'];
const NUMBER_RULES = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'x-unique'];
const REFERENCE_RULES = ['x-reference', 'x-on-delete', 'x-expand', 'x-where'];
const LIST_RULES = ['items', 'minItems', 'maxItems', 'uniqueItems'];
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
export const DECLARATIONS: Record<KindName, Declaration> = {
  enum: {
    selectors: ['string', 'integer'],
    when: (p) => Boolean(p.enum),
    rules: ['enum', 'x-options', 'x-unique', 'x-transitions'],
  },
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
  enumList: {
    selectors: ['array'],
    when: (p) => Boolean(p.items?.enum),
    rules: [...LIST_RULES, 'x-options'],
    defaults: { uniqueItems: true },
  },
  files: {
    selectors: ['array'],
    when: (p) => p.items?.format === 'binary',
    rules: LIST_RULES,
    defaults: { maxItems: 20 },
  },
  textList: {
    selectors: ['array'],
    when: (p) => p.items?.type === 'string' && !p.items.format && !p.items.contentMediaType,
    rules: [...LIST_RULES, 'x-json-text', 'x-suggest'],
    defaults: { maxItems: 100, maxLength: 255 },
  },
  list: { selectors: ['array'], when: (p) => Boolean(p.items), rules: LIST_RULES, defaults: { maxItems: 100 } },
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
  audio: {
    selectors: ['string/binary'],
    when: mediaIs('audio'),
    rules: FILE_RULES,
    defaults: { maxBytes: 50_000_000 },
  },
  file: { selectors: ['string/binary'], rules: FILE_RULES, defaults: { maxBytes: 2_000_000 } },
  markdown: {
    selectors: ['string', 'string/multiline'],
    when: (p) => p.contentMediaType === 'text/markdown',
    rules: ['minLength', 'maxLength', 'contentMediaType'],
    // A spreadsheet's cell holds little more.
    defaults: { maxLength: 30_000 },
  },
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
  time: { selectors: ['string/time'], rules: ['x-unique'] },
  duration: { selectors: ['string/duration'], rules: ['x-unique'] },
  uuid: { selectors: ['string/uuid'], rules: ['x-unique'] },
  currency: { selectors: ['string/currency'], rules: ['x-unique'] },
  money: { selectors: ['object/money'], rules: [...NUMBER_RULES, 'x-currencies'] },
  integer: {
    selectors: ['integer', 'integer/int32', 'integer/int64', 'integer/money'],
    rules: [...NUMBER_RULES, 'x-currency'],
  },
  number: { selectors: ['number', 'number/float', 'number/double'], rules: NUMBER_RULES },
  boolean: { selectors: ['boolean'], rules: [] },
  group: { selectors: ['object'], when: (p) => Boolean(p.properties), rules: ['properties', 'required'] },
  json: { selectors: ['object'], rules: [], defaults: { maxLength: 100_000 } },
};

const KIND_RULES = new Set(Object.values(DECLARATIONS).flatMap(({ rules }) => rules));

export function kindOf(property: Property, fail: Fail): KindName {
  const types = [property.type].flat().filter((type) => type !== 'null');
  if (types.length !== 1) throw fail('type', "needs exactly one type, with or without 'null'");
  const selector = [types[0], property.format].filter(Boolean).join('/');
  const kind = (Object.keys(DECLARATIONS) as KindName[]).find(
    (name) => DECLARATIONS[name].selectors.includes(selector) && (DECLARATIONS[name].when?.(property) ?? true),
  );
  if (!kind && selector === 'array') throw fail('items', 'a list needs items');
  if (!kind) throw fail('format', `the format ${property.format} is not supported for the type ${types[0]}`);
  const stray = Object.keys(property).find((key) => KIND_RULES.has(key) && !DECLARATIONS[kind].rules.includes(key));
  if (stray) throw fail(stray, `"${stray}" is not supported for a field of the kind ${kind}`);
  checkPlainItems(kind, property, fail);
  if (property.additionalProperties === (kind === 'group'))
    throw fail('additionalProperties', 'an object either has only its properties, or declares none');
  return kind;
}
