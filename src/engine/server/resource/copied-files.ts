import { isFileField, isWritable, type Entity, type Field } from '../../contract/catalog';
import { demand } from '../access/actor';
import { invalid } from '../core/failure';
import type { Reader } from '../core/work';
import type { Columns } from '../store/database';
import { fetchRows, readable } from './read';
import { fileIn } from './rows';
import { Upload, type StoredFile } from './upload';

const FILE_URL = /\/api\/v1\/files\/(\w+)\/(\d{1,15})\/(\w+)\/(\w+)/;

/** The caller's own rights count, not those of whoever the URL was signed for. */
async function fileAt(reader: Reader, entity: Entity, field: Field, url: string): Promise<StoredFile | undefined> {
  const [, entityName, id, fieldName, key] = FILE_URL.exec(url) ?? [];
  if (entityName !== entity.name || fieldName !== field.name) return undefined;
  if (field.readPermission) demand(reader.actor, field.readPermission);
  const [row] = await fetchRows(reader.db, entity, readable(reader, entity).where('id', '=', Number(id)));
  const file = fileIn(row?.[field.name]);
  if (!file || file.key !== key) throw invalid({ msg: 'ORIGINAL_FILE_GONE', param: field.name });
  return file;
}

/** A create may give a file as the URL that the same field has in another record. `create` gets a copy in its place. */
export async function withCopiedFiles<T>(
  reader: Reader,
  entity: Entity,
  input: unknown,
  create: (input: unknown) => Promise<T>,
): Promise<T> {
  const copies: Record<string, Upload> = {};
  try {
    for (const field of entity.fields.filter(isFileField).filter(isWritable)) {
      const given = (input as Columns | undefined)?.[field.name];
      const file = typeof given === 'string' ? await fileAt(reader, entity, field, given) : undefined;
      if (!file) continue;
      const copy = (copies[field.name] = new Upload(reader.app, file.name));
      await copy.receive(await reader.app.files.open(file.key));
      copy.type = file.type;
    }
    return await create(Object.keys(copies).length > 0 ? { ...(input as Columns), ...copies } : input);
  } finally {
    for (const copy of Object.values(copies))
      await copy.release().catch((err: unknown) => reader.app.log.error({ err }, 'copy not released'));
  }
}
