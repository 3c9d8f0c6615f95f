/** The fields that `x-translated`, `ordered` and `drafts` give an entity. */
import { POSITION, type Entity, type Field, type Label, type Option } from '../contract/catalog';
import { NOW, PUBLISHED_AT } from '../contract/publication';
import { TRANSLATED_INTO, translationLanguages, translationName } from '../contract/translations';
import { withoutUndefined } from './fields';
import type { Source } from './source';
import type { EntityFile } from './vocabulary';

const TRANSLATABLE: string[] = ['text', 'longText', 'markdown'];

const STATUSES: Option[] = [
  { value: 'draft', label: { en: 'Draft', ru: 'Черновик' }, color: 'muted' },
  { value: 'scheduled', label: { en: 'Scheduled', ru: 'Запланировано' }, color: 'info' },
  { value: 'published', label: { en: 'Published', ru: 'Опубликовано' }, color: 'success' },
];

const COMPUTED = { virtual: true, readOnly: true, computed: true, filterable: true };

/** A translation keeps its field's rules and rights, but may always be missing. */
function translationsOf(source: Source<EntityFile>, field: Field): Field[] {
  if (!source.data.properties[field.name]?.['x-translated']) return [];
  if (!TRANSLATABLE.includes(field.kind) || field.virtual || field.internal || field.writeOnly || field.hash)
    throw source.error(
      ['properties', field.name, 'x-translated'],
      `${field.name}: only a stored, readable text can be translated`,
    );
  return translationLanguages.map((language) => {
    const { en, ru } = TRANSLATED_INTO[language];
    const label: Label = { en: `${field.label.en} (${en})`, ru: `${field.label.ru} (${ru})` };
    return withoutUndefined({
      ...field,
      name: translationName(field.name, language),
      label,
      translation: { of: field.name, language },
      renamedFrom: field.renamedFrom?.map((former) => translationName(former, language)),
      aliases: field.renamedFrom?.map((former) => translationName(former, language)),
      required: undefined,
      default: undefined,
      help: undefined,
      sortBy: undefined,
    });
  });
}

const draftFields = (module: string): Field[] => [
  {
    name: PUBLISHED_AT,
    kind: 'dateTime',
    label: { en: 'Published at', ru: 'Время публикации' },
    default: NOW,
    sortable: true,
    publication: true,
  },
  {
    name: 'publishStatus',
    kind: 'enum',
    label: { en: 'Publication', ru: 'Публикация' },
    options: STATUSES,
    // Everybody else would read "Published" in every row.
    readPermission: `${module}.update`,
    ...COMPUTED,
  },
];

const IS_TRANSLATED: Field = {
  name: 'isTranslated',
  kind: 'boolean',
  label: { en: 'Translated', ru: 'Переведено' },
  ...COMPUTED,
};

const POSITION_FIELD: Field = {
  name: POSITION,
  kind: 'number',
  label: { en: 'Position', ru: 'Позиция' },
  required: true,
  implied: true,
  readOnly: true,
  sortable: true,
  opaque: true,
};

function checkOrdered(source: Source<EntityFile>, { fields, ordered }: Entity): void {
  const parent = fields.find(({ name }) => name === ordered?.within);
  if (ordered?.within && (parent?.kind !== 'reference' || parent.virtual || parent.implied))
    throw source.error(['x-resource', 'ordered'], `"${ordered.within}" is not a stored reference to one parent`);
}

export function withContentFields(source: Source<EntityFile>, plain: Entity): Entity {
  const { ordered, drafts, sort, columns, filters } = source.data['x-resource'] ?? {};
  for (const [key, isOn] of Object.entries({ ordered, drafts }))
    if (isOn && !(plain.calls.list && plain.calls.update))
      throw source.error(['x-resource', key], `"${key}" needs the list and update calls`);
  const texts = plain.fields.flatMap((field) => [field, ...translationsOf(source, field)]);
  const isTranslated = texts.length > plain.fields.length;
  if (isTranslated && 'translations' in source.data.properties)
    throw source.error(['properties', 'translations'], 'the name "translations" is taken by x-translated');
  const added = [
    ...(drafts ? draftFields(plain.module) : []),
    ...(isTranslated ? [{ ...IS_TRANSLATED }] : []),
    ...(ordered ? [{ ...POSITION_FIELD }] : []),
  ];
  const computed = added.filter((field) => field.computed).map(({ name }) => name);
  const entity: Entity = withoutUndefined({
    ...plain,
    fields: [...texts, ...added],
    columns:
      columns ?? plain.columns.flatMap((name) => (drafts && name === 'creatorId' ? ['publishStatus', name] : name)),
    filters: filters ?? [...plain.filters, ...computed],
    drafts: drafts || undefined,
    ordered: ordered
      ? withoutUndefined({ within: ordered === true ? undefined : ordered, opensInOrder: !sort })
      : undefined,
  });
  checkOrdered(source, entity);
  return entity;
}
