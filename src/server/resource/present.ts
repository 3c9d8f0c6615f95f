import { isFileField, isReadable, type Entity, type Field, type Reference } from '../../contract/catalog';
import { allows } from '../../contract/permissions';
import { signedUrl } from '../access/signed-urls';
import { entityNamed } from '../../contract/entities';
import type { Reader } from '../core/work';
import { chunks, type Columns } from '../store/database';
import { everyRow, reachable } from './read';
import { fileIn, fromStored, idsIn, storedFields, type Row } from './rows';
import { rulesOf } from './rules';

export const filePath = (entity: string, id: number, field: string, key: string): string =>
  `/api/v1/files/${entity}/${id}/${field}/${key}`;

/** Writes one field of a row into the record that shows it. */
type Shower = (row: Row, record: Columns) => void;

/** A target out of reach shows as its id alone. A kept reference, such as the creator, is a signature: all may read it. */
async function referenceShower(reader: Reader, field: Field, reference: Reference, rows: Row[]): Promise<Shower> {
  const target = entityNamed(reference.entity);
  const isKept = reference.onDelete === 'keep';
  const labels = new Map<unknown, Columns>();
  for (const ids of chunks([...new Set(rows.flatMap((row) => idsIn(row[field.name])))], 25_000)) {
    const among = isKept ? everyRow(reader.db, target) : reachable(reader, target);
    for (const label of await among
      .select(['id', ...reference.fields])
      .where('id', 'in', ids)
      .execute())
      labels.set(label.id, label);
  }
  const labelOf = (id: number): Columns =>
    labels.get(id) ?? { id, ...(isKept && { ...target.whenDeleted, deleted: true }) };
  return (row, record) => {
    const value = (record[field.name] = row[field.name] ?? (field.kind === 'references' ? [] : null));
    record[reference.as] = Array.isArray(value) ? value.map(labelOf) : value && labelOf(value as number);
  };
}

const fileShower =
  ({ app, actor }: Reader, entity: Entity, { name }: Field): Shower =>
  (row, record) => {
    const file = fileIn(row[name]);
    const url = file && signedUrl(app, actor, filePath(entity.name, row.id, name, file.key));
    record[name] = url ?? null;
    record[`${name}Info`] = file
      ? {
          name: file.name,
          type: file.type,
          size: file.size,
          sha256: file.sha256,
          thumbnail: file.thumbnail && `${url}&thumbnail=true`,
        }
      : null;
  };

const valueShower =
  (field: Field): Shower =>
  (row, record) => {
    record[field.name] = field.jsonText ? (row[field.name] ?? '""') : fromStored(field, row[field.name] ?? null);
  };

/** Turns rows into the records of the API, with one query for each reference field however many rows there are. */
export async function present(reader: Reader, entity: Entity, rows: Row[]): Promise<Columns[]> {
  const records = rows.map((): Columns => ({}));
  for (const field of storedFields(entity).filter(isReadable)) {
    if (field.readPermission && !allows(reader.actor, field.readPermission)) continue;
    const show = field.reference
      ? await referenceShower(reader, field, field.reference, rows)
      : isFileField(field)
        ? fileShower(reader, entity, field)
        : valueShower(field);
    rows.forEach((row, index) => {
      const record = records[index] as Columns;
      show(row, record);
      for (const alias of field.aliases ?? []) record[alias] = record[field.name];
    });
  }
  for (const rules of rulesOf(reader.app, entity)) await rules.present?.({ reader, rows, records });
  return records;
}
