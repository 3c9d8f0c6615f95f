import { isFileField, isWritable, type Entity, type Field } from '../../contract/catalog';
import { valueFromText } from '../../contract/kinds';
import { demand } from '../access/actor';
import { invalid } from '../core/failure';
import type { Reader } from '../core/work';
import { openFile } from '../sealing/files';
import type { Columns } from '../store/database';
import { fetchRows, readable } from './read';
import { filesIn } from './rows';
import { Upload, type StoredFile } from './upload';

const FILE_URL = /\/api\/v1\/files\/(\w+)\/(\d{1,15})\/(\w+)\/(\w+)/;

/** The caller's own rights count, not those of whoever the URL was signed for. */
async function fileAt(reader: Reader, entity: Entity, field: Field, url: string): Promise<StoredFile | undefined> {
  const [, entityName, id, fieldName, key] = FILE_URL.exec(url) ?? [];
  if (entityName !== entity.name || fieldName !== field.name) return undefined;
  if (field.readPermission) demand(reader.actor, field.readPermission);
  const [row] = await fetchRows(reader, entity, readable(reader, entity).where('id', '=', Number(id)));
  const file = filesIn(row?.[field.name]).find((one) => one.key === key);
  if (!file) throw invalid({ msg: 'ORIGINAL_FILE_GONE', param: field.name });
  return file;
}

/** A create may give a file as the URL that the same field has in another record. `create` gets a copy in its place. */
export async function withCopiedFiles<T>(
  reader: Reader,
  entity: Entity,
  input: unknown,
  create: (input: unknown) => Promise<T>,
): Promise<T> {
  const copies: Upload[] = [];
  async function copied(field: Field, given: unknown): Promise<unknown> {
    const file = typeof given === 'string' ? await fileAt(reader, entity, field, given) : undefined;
    if (!file) return given;
    const copy = new Upload(reader.app, file.name);
    copies.push(copy);
    await copy.receive(await openFile(reader.app.files, file));
    copy.type = file.type;
    return copy;
  }
  const values: Columns = {};
  try {
    for (const field of entity.fields.filter(isFileField).filter(isWritable)) {
      const given = (input as Columns | undefined)?.[field.name];
      const listed = field.item && typeof given === 'string' ? valueFromText(field, given) : given;
      // One that is too long is refused as it is.
      if (Array.isArray(listed) && listed.length <= (field.maxItems ?? 0)) {
        const items: unknown[] = (values[field.name] = []);
        for (const item of listed) items.push(await copied(field, item));
      } else values[field.name] = await copied(field, listed);
    }
    return await create(copies.length > 0 ? { ...(input as Columns), ...values } : input);
  } finally {
    for (const copy of copies)
      await copy.release().catch((err: unknown) => reader.app.log.error({ err }, 'copy not released'));
  }
}
