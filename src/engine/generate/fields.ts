import { leavesOf, type Field, type KindName, type Label, type Limits } from '../contract/catalog';
import { checkField, kinds } from '../contract/kinds';
import { isCurrency } from '../contract/money';
import { DECLARATIONS, kindOf } from './kind-declarations';
import { completeLabel, inWords, optionInWords } from './labels';
import { checkPart, withoutMoneyParts, type Fail } from './parts';
import { canBeSealed } from './sealed-fields';
import type { Pointer, Source } from './source';
import type { EntityFile, Property } from './vocabulary';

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
  'uniqueItems',
] as const;

export const withoutUndefined = <T extends object>(object: T): T =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;

export const limitsOf = (from: Limits): Limits =>
  withoutUndefined(Object.fromEntries(LIMIT_NAMES.map((name) => [name, from[name]])));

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
  const unknown = field.currencies?.find((code) => !isCurrency(code));
  if (unknown) throw fail('x-currencies', `"${unknown}" is not a currency code`);
  if (field.kind === 'integer' && (property.format === 'money') !== Boolean(field.currencyField))
    throw fail('format', 'an integer that is money needs both format: money and x-currency');
  const values = field.options?.map(({ value }) => value) ?? [];
  const valueType = [property.type].flat().includes('integer') ? 'number' : 'string';
  if (values.some((value) => typeof value !== valueType)) throw fail('enum', `every value must be a ${valueType}`);
  const stray = Object.keys(property['x-options'] ?? {}).find(
    (key) => !field.item && !values.map(String).includes(key),
  );
  if (stray) throw fail('x-options', `"${stray}" is not a value of the enum`);
  const unlisted = Object.entries(field.transitions ?? {})
    .flat(2)
    .find((value) => !values.map(String).includes(String(value)));
  if (unlisted !== undefined) throw fail('x-transitions', `"${unlisted}" is not a value of the enum`);
  if (field.required && field.reference?.onDelete === 'clear')
    throw fail('x-on-delete', 'a required field cannot be cleared');
  const checked = field.default === undefined ? undefined : checkField(field, field.default);
  if (checked && 'issue' in checked) throw fail('default', `the default breaks the field's rule ${checked.issue.msg}`);
}

function referenceOf(name: string, property: Property): Field['reference'] {
  const entity = property['x-reference'] ?? property.items?.['x-reference'];
  if (!entity) return undefined;
  const where = Object.entries(property['x-where'] ?? property.items?.['x-where'] ?? {});
  const stem = name.replace(/_?[Ii]d(s?)$/, '$1');
  return {
    entity,
    as: property['x-expand']?.as ?? (stem === name ? `${name}Detail` : stem),
    fields: property['x-expand']?.fields ?? [],
    title: [],
    onDelete: property['x-on-delete'] ?? 'restrict',
    ...(where.length > 0 && { where: Object.fromEntries(where.map(([other, values]) => [other, [values].flat()])) }),
  };
}

/** Where a property is declared: at the top of a file, or inside a group or a list. */
interface Place {
  source: Source<EntityFile>;
  pointer: Pointer;
  name: string;
  isRequired?: boolean;
  commonLabel?: Label;
}

const ITEM_LABEL: Label = { en: 'Item', ru: 'Элемент' };

function failureAt({ source, pointer }: Place): Fail {
  const names = pointer.filter((_step, index) => pointer[index - 1] === 'properties');
  return (keyword, message) => source.error([...pointer, ...[keyword].flat()], `${names.join('.')}: ${message}`);
}

/** A group's parts, or what each item of a list is. */
function contentsOf(property: Property, kind: KindName, place: Place): Partial<Field> {
  const read = (inner: Property, steps: Pointer, own: Omit<Place, 'source' | 'pointer'>): Field => {
    const innerPlace = { source: place.source, pointer: [...place.pointer, ...steps], ...own };
    const part = fieldOf(inner, innerPlace);
    checkPart(part, inner, kind, failureAt(innerPlace));
    const { sortable, searchable, aliases, ...rest } = part;
    return rest;
  };
  const { items, properties, required = [] } = property;
  if (properties) {
    const unknown = required.find((name) => !Object.hasOwn(properties, name));
    if (unknown) throw failureAt(place)('required', `"${unknown}" is required but is no property`);
    return {
      fields: Object.entries(properties).map(([name, part]) =>
        read(part, ['properties', name], { name, isRequired: required.includes(name) }),
      ),
    };
  }
  if (!items || kind === 'textList' || kind === 'references') return limitsOf(items ?? {});
  const options = property['x-options'] && { 'x-options': property['x-options'] };
  const item = read({ ...options, ...items }, ['items'], { name: 'item', isRequired: true, commonLabel: ITEM_LABEL });
  return withoutUndefined({ item, maxBytes: item.maxBytes });
}

function helpOf(property: Property): Label | undefined {
  const { 'x-help': help, description } = property;
  const hasInput = !property.readOnly && !property['x-internal'] && property['x-form'] !== false;
  if (help === false || (!help && !hasInput)) return undefined;
  return help || description ? completeLabel(help, description?.trim() ?? '') : undefined;
}

export function readField(source: Source<EntityFile>, name: string, commonLabel: Label | undefined): Field {
  const isRequired = source.data.required?.includes(name);
  const place = { source, pointer: ['properties', name], name, isRequired, commonLabel };
  return fieldOf(source.data.properties[name] as Property, place);
}

function fieldOf(declared: Property, place: Place): Field {
  const { name, commonLabel } = place;
  const fail = failureAt(place);
  const property = withoutMoneyParts(declared, fail);
  const kind = kindOf(property, fail);
  const contents = contentsOf(property, kind, place);
  const isTextual = leavesOf({ kind, ...contents } as Field).some((leaf) => kinds[leaf.kind].textual);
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
    ...limitsOf(property),
    ...contents,
    ...withoutUndefined({
      help: helpOf(property),
      deprecated: property.deprecated || undefined,
      transitions: property['x-transitions'],
      required: place.isRequired || undefined,
      default: property.default ?? undefined,
      options: property.enum
        ?.filter((value) => value !== null)
        .map((value) => {
          const { color, 'x-renamed-from': former, ...given } = property['x-options']?.[value] ?? {};
          const label = completeLabel(given, optionInWords(String(value)));
          const formerValues = former === undefined ? undefined : [former].flat().map(String);
          return withoutUndefined({ value, label, color, renamedFrom: formerValues });
        }),
      reference,
      uniqueWithin: unique === true ? [] : unique || undefined,
      messages: property['x-messages'],
      maxBytes: property['x-max-bytes'],
      mediaType: kind === 'markdown' ? undefined : property.contentMediaType,
      currencies: property['x-currencies'],
      currencyField: property['x-currency'],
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
      filterable: property['x-filter'],
      shownOnce: property['x-shown-once'],
      sensitive:
        property['x-sensitive'] ||
        property['x-internal'] ||
        property.writeOnly ||
        Boolean(property['x-read']) ||
        undefined,
      sortable: (open && kinds[kind].short && (property['x-sort'] ?? !property['x-hash']) !== false) || undefined,
      sortBy: typeof property['x-sort'] === 'string' ? property['x-sort'] : undefined,
      searchable: (open && isTextual && property['x-search'] !== false) || undefined,
      hash: property['x-hash'],
      sealed: property['x-sealed'] || undefined,
      sealedFor: property['x-sealed-for'],
      inForm: property['x-form'],
      readPermission: property['x-read'],
      writePermission: property['x-write'],
    }),
  };
  checkConsistent(field, property, fail);
  if (field.sealed && !canBeSealed(field)) throw fail('x-sealed', 'only stored text and files can be sealed');
  return field;
}
