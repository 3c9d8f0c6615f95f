import {
  findField,
  isFileField,
  isReadable,
  type Entity,
  type Field,
  type Language,
  type Reference,
} from '../../contract/catalog';
import { allows } from '../../contract/permissions';
import { seesDrafts } from '../../contract/publication';
import { nested, translationFields, translationOf, type TranslationField } from '../../contract/translations';
import { signedUrl } from '../access/signed-urls';
import { perApp } from '../core/app';
import { memo } from '../core/memo';
import { shape } from '../core/shape';
import type { Reader } from '../core/work';
import { chunks, type Columns } from '../store/database';
import { keepPlan } from '../store/kept-plans';
import { computedIn } from './computed';
import { selectedIn } from './languages';
import { everyRow, existingIds, reachable, withoutDrafts, type RowQuery } from './read';
import { filesIn, fromStored, idsIn, storedFields, type Row } from './rows';
import { rulesOf } from './rules';

export const filePath = (entity: string, id: number, field: string, key: string): string =>
  `/api/v1/files/${entity}/${id}/${field}/${key}`;

/** Each number of ids makes another statement. */
const FEW_LABELS = 25;

/** Writes one field of a row into the record that shows it, whose keys are all null at first. */
type Shower = (row: Row, record: Columns) => void;

async function labelsOf(
  reader: Reader,
  target: Entity,
  names: string[],
  among: RowQuery,
  ids: number[],
): Promise<Columns[]> {
  const { app, db, language } = reader;
  const chosen = among.where('id', 'in', ids);
  if (!names.some((name) => findField(target, name)?.sealed)) {
    const query = chosen.select(['id', ...selectedIn(language, target, names)]).compile();
    return (await db.executeQuery(ids.length > FEW_LABELS ? query : keepPlan(query))).rows;
  }
  // A sealed value opens only under its own column's name, so its language is chosen afterwards.
  const shownFor = (name: string): string => translationOf(target, name, language)?.name ?? name;
  const rows = await chosen.select([...new Set(['id', ...names, ...names.map(shownFor)])]).execute();
  return rows
    .map((row) => app.seals.of(target.name).open(row))
    .map((row) => Object.fromEntries(['id', ...names].map((name) => [name, row[shownFor(name)] ?? row[name]])));
}

/** A target out of reach shows as its id alone. A kept reference, such as the creator, is a signature: all may read it. */
async function referenceShower(reader: Reader, field: Field, reference: Reference, rows: Row[]): Promise<Shower> {
  const target = reader.app.entity(reference.entity);
  const isKept = reference.onDelete === 'keep';
  const labels = new Map<unknown, Columns>();
  const prices = target.fields.filter(({ name, kind }) => kind === 'money' && reference.fields.includes(name));
  const wanted = new Set<number>();
  for (const { [field.name]: value } of rows) if (value != null) for (const id of idsIn(value)) wanted.add(id);
  for (const ids of chunks([...wanted], 25_000)) {
    const among = isKept ? withoutDrafts(reader, target) : reachable(reader, target);
    for (const label of await labelsOf(reader, target, reference.fields, among, ids)) {
      for (const price of prices) label[price.name] = fromStored(price, label[price.name]);
      labels.set(label.id, label);
    }
  }
  if (isKept && !seesDrafts(reader.actor, target)) {
    const unseen = [...wanted].filter((id) => !labels.has(id));
    for (const id of await existingIds(everyRow(reader.db, target), unseen)) labels.set(id, { id });
  }
  const labelOf = (id: number): Columns =>
    labels.get(id) ?? { id, ...(isKept && { ...target.whenDeleted, deleted: true }) };
  return (row, record) => {
    const value = (record[field.name] = row[field.name] ?? (field.kind === 'references' ? [] : null));
    record[reference.as] = Array.isArray(value) ? value.map(labelOf) : value && labelOf(value as number);
  };
}

const fileShower =
  ({ app, actor }: Reader, entity: Entity, { name, item }: Field): Shower =>
  (row, record) => {
    const files = filesIn(row[name]);
    if (files.length === 0) return;
    const urls = files.map(({ key }) => signedUrl(app, actor, filePath(entity.name, row.id, name, key)));
    const infos = files.map((file, index) => ({
      name: file.name,
      type: file.type,
      size: file.size,
      sha256: file.sha256,
      thumbnail: file.thumbnail && `${urls[index]}&thumbnail=true`,
    }));
    record[name] = item ? urls : urls[0];
    record[`${name}Info`] = item ? infos : infos[0];
  };

const valueShower =
  (field: Field): Shower =>
  (row, record) => {
    record[field.name] = field.jsonText ? (row[field.name] ?? '""') : fromStored(field, row[field.name] ?? null);
  };

const keysOf = (field: Field): string[] => [
  field.name,
  ...(field.reference ? [field.reference.as] : isFileField(field) ? [`${field.name}Info`] : []),
  ...(field.aliases ?? []),
];

interface Layout {
  fields: Field[];
  computed: Field[];
  translations: TranslationField[];
  blank(): Columns;
}

const layouts = perApp(() => memo<Layout>(1000));

/** The fields that this reader may see, and an empty record of them. */
function layoutFor({ app, actor }: Reader, entity: Entity): Layout {
  const hidden = entity.fields.filter(({ readPermission }) => readPermission && !allows(actor, readPermission));
  return layouts(app)([entity, ...hidden].map(({ name }) => name).join(), () => {
    const fields = storedFields(entity).filter((field) => isReadable(field) && !hidden.includes(field));
    const forRules = entity.fields.filter((field) => field.virtual && isReadable(field)).map(({ name }) => name);
    const computed = entity.fields.filter((field) => field.computed && !hidden.includes(field));
    const translations = translationFields({ fields });
    const keys = [...fields.flatMap(keysOf), ...(translations.length > 0 ? ['translations'] : [])];
    return { fields, computed, translations, blank: shape(keys, forRules) };
  });
}

/** A record keeps each translation under its field's name too, for the server's own use. No answer has that. */
function showTranslations(entity: Entity, fields: TranslationField[], record: Columns, language?: Language): void {
  record.translations = nested(fields, record);
  for (const { name, translation } of fields) {
    if (translation.language !== language || record[name] === null) continue;
    for (const key of keysOf(findField(entity, translation.of) as Field)) record[key] = record[name];
  }
}

/** Turns rows into the records of the API, with one query for each reference field however many rows there are. */
export async function present(reader: Reader, entity: Entity, rows: Row[]): Promise<Columns[]> {
  const { fields, computed, translations, blank } = layoutFor(reader, entity);
  const records = rows.map(blank);
  for (const field of fields) {
    const show = field.reference
      ? await referenceShower(reader, field, field.reference, rows)
      : isFileField(field)
        ? fileShower(reader, entity, field)
        : valueShower(field);
    rows.forEach((row, index) => show(row, records[index] as Columns));
    for (const alias of field.aliases ?? []) for (const record of records) record[alias] = record[field.name];
  }
  const language = reader.keepsOwnTexts ? undefined : reader.language;
  records.forEach((record, index) => {
    for (const field of computed) record[field.name] = computedIn(entity, field, rows[index] as Row);
    if (translations.length > 0) showTranslations(entity, translations, record, language);
  });
  for (const rules of rulesOf(reader.app, entity)) await rules.present?.({ reader, rows, records });
  return records;
}
