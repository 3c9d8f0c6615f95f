/** The rows that are about a person, found by following the references of the description. */
import {
  allows,
  everyRow,
  existingIds,
  fetchRows,
  filesIn,
  fromStored,
  idsIn,
  isFileField,
  isReadable,
  namesOfRows,
  openedValuesOf,
  rowsAbout,
  subjectPathOf,
  trashAbout,
  type Columns,
  type Entity,
  type Field,
  type Reader,
  type Row,
  type StoredFile,
} from 'haven-console/server';
import { pagesOf, partField, type PersonalPart } from './parts';

/** A file in a record. `path` is its place in the zip. */
export interface EnclosedFile {
  path: string;
  name: string;
  type: string;
  size: number;
}

export interface Named {
  id: number;
  name: string | null;
}

/** Each file, by its place in the zip. */
export type Enclosures = Map<string, StoredFile>;

const MAX_NAME = 60;

const IN_TRASH = partField('inTrashSince', 'dateTime', 'In the trash since', 'В корзине с');

/** A name that every system can unpack. Its end is kept, for the extension. */
const portable = (name: string): string =>
  [...name.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_').replace(/\.+$/, '')].slice(-MAX_NAME).join('');

/** Nor does a secret that the server made leave in a file. */
const isHandedOut = ({ actor }: Reader, field: Field): boolean =>
  isReadable(field) &&
  !field.virtual &&
  !(field.sensitive && field.readOnly) &&
  (!field.readPermission || allows(actor, field.readPermission));

/** Another record, which may be another person's, appears by its name alone. */
async function referenceShower({ app, db }: Reader, field: Field, rows: Row[]): Promise<(row: Row) => unknown> {
  const ids = rows.flatMap((row) => idsIn(row[field.name]));
  const names = await namesOfRows(db, app.entity(field.reference?.entity ?? ''), ids);
  return (row) => {
    const targets = idsIn(row[field.name]).map((id): Named => ({ id, name: names.get(id) ?? null }));
    return field.kind === 'references' ? targets : (targets[0] ?? null);
  };
}

function enclose(enclosures: Enclosures, entity: Entity, field: Field, row: Row): EnclosedFile | EnclosedFile[] | null {
  const files = filesIn(row[field.name]).map((file, index) => {
    const { name, type, size } = file;
    const place = field.item ? `${field.name}-${index + 1}` : field.name;
    const path = `files/${entity.name}/${row.id}/${place}-${portable(name)}`;
    enclosures.set(path, file);
    return { path, name, type, size };
  });
  return field.item && files.length > 0 ? files : (files[0] ?? null);
}

function partOf(entity: Entity, fields: Field[], enclosures: Enclosures): PersonalPart {
  async function recordsOf(reader: Reader, rows: Row[]): Promise<Columns[]> {
    const showers = new Map<string, (row: Row) => unknown>();
    for (const field of fields) {
      const own = (row: Row): unknown =>
        isFileField(field) ? enclose(enclosures, entity, field, row) : fromStored(field, row[field.name] ?? null);
      showers.set(field.name, field.reference ? await referenceShower(reader, field, rows) : own);
    }
    return rows.map((row) => Object.fromEntries([...showers].map(([name, show]) => [name, show(row)])));
  }
  return {
    name: entity.name,
    label: entity.name === 'user' ? { en: 'Profile', ru: 'Профиль' } : entity.label,
    fields: [...fields, IN_TRASH],
    async *pages(reader, personId) {
      const ids = rowsAbout(reader, entity, personId)?.select('id').$castTo<{ id: number }>();
      for await (const page of ids ? pagesOf(ids) : []) {
        const wanted = page.map(({ id }) => id);
        const rows = everyRow(reader.db, entity).where('id', 'in', wanted).orderBy('id');
        yield recordsOf(reader, await fetchRows(reader, entity, rows));
      }
      const trashed = trashAbout(reader, entity, [personId]).select(['id', 'recordId', 'content', 'deletedAt']);
      for await (const page of pagesOf(trashed)) {
        // A row that is deleted in steps has its entry before it has gone.
        const stored = await existingIds(
          everyRow(reader.db, entity),
          page.map(({ recordId }) => recordId),
        );
        const entries = page.filter(({ recordId }) => !stored.has(recordId));
        const rows = entries.map((entry) => openedValuesOf(reader.app, entity, entry) as Row);
        const records = await recordsOf(reader, rows);
        yield records.map((record, index) => ({ ...record, [IN_TRASH.name]: entries[index]?.deletedAt }));
      }
    },
  };
}

/** The account comes first, and then what is sensitive. Reading a part adds its files to `enclosures`. */
export function entityParts(reader: Reader, enclosures: Enclosures): PersonalPart[] {
  const { catalog } = reader.app;
  const rank = (entity: Entity): number =>
    entity.name === 'user' ? 0 : (entity.sensitive ? 1 : 3) + (subjectPathOf(catalog, entity)?.parent ? 1 : 0);
  return Object.values(catalog.entities)
    .filter((entity) => subjectPathOf(catalog, entity))
    .sort((a, b) => rank(a) - rank(b))
    .map((entity) => {
      const fields = entity.fields.filter((field) => isHandedOut(reader, field));
      return partOf(entity, fields, enclosures);
    });
}
