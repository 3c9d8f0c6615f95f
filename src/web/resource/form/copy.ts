import { isFileField, isWritable, type Entity, type Field } from '../../../contract/catalog';
import { t } from '../../i18n';
import { fileInfoOf } from '../kinds/cells';
import type { Shown } from '../kinds/kind';

/** A larger file is chosen again rather than fetched only to be sent back. */
const MAX_COPIED_BYTES = 20_000_000;

async function copyOfFile(field: Field, original: Shown): Promise<File | null> {
  const info = fileInfoOf(field, original);
  const answer =
    info && info.size <= MAX_COPIED_BYTES
      ? await fetch(String(original[field.name])).catch(() => undefined)
      : undefined;
  return info && answer?.ok ? new File([await answer.blob()], info.name, { type: info.type }) : null;
}

/** A unique text is marked as a copy, and any other unique value is left to be filled in. */
function copyOfValue({ uniqueWithin, kind, pattern, maxLength = Infinity }: Field, value: unknown): unknown {
  if (!uniqueWithin || value == null) return value;
  const mark = ` ${t('RECORD.COPY_MARK')}`;
  return kind === 'text' && !pattern
    ? [...String(value)].slice(0, Math.max(1, maxLength - mark.length)).join('') + mark
    : null;
}

/** The values that a new record's form starts with when `original` is duplicated. */
export async function copyOf(entity: Entity, original: Shown): Promise<Partial<Shown>> {
  const fields = entity.fields.filter((field) => isWritable(field) && field.name in original);
  const entries = fields.map(async (field) => [
    field.name,
    isFileField(field) ? await copyOfFile(field, original) : copyOfValue(field, original[field.name]),
  ]);
  return Object.fromEntries(await Promise.all(entries)) as Partial<Shown>;
}
