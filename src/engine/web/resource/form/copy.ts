import { isFileField, isWritable, type Entity, type Field } from '../../../contract/catalog';
import { NOW, publishStatusOf } from '../../../contract/publication';
import { serverNow } from '../../data/clock';
import { labelOf, t } from '../../i18n';
import { toast } from '../../ui/toast';
import { fileInfoOf } from '../kinds/cells';
import type { Shown } from '../kinds/kind';

/** A unique text is marked as a copy, and any other unique value is left to be filled in. */
function copyOfValue(
  { uniqueWithin, kind, pattern, maxLength = Infinity, publication }: Field,
  value: unknown,
): unknown {
  if (publication && publishStatusOf(value, serverNow()) === 'published') return NOW;
  if (!uniqueWithin || value == null) return value;
  const mark = ` ${t('RECORD.COPY_MARK')}`;
  return kind === 'text' && !pattern
    ? [...String(value)].slice(0, Math.max(1, maxLength - mark.length)).join('') + mark
    : null;
}

/** The server copies a file that is given by its URL. Another backend, known by the missing details, does not. */
function copyOfFile(field: Field, original: Shown): [string, unknown][] {
  const [url, info] = [original[field.name], fileInfoOf(field, original)];
  if (url && !info) toast('warning', t('FORM.FILE_NOT_COPIED', { label: labelOf(field.label) }));
  return info
    ? [
        [field.name, url],
        [`${field.name}Info`, info],
      ]
    : [];
}

/** The values that a new record's form starts with when `original` is duplicated. */
export function copyOf(entity: Entity, original: Shown): Partial<Shown> {
  // A copy starts its workflow anew.
  const fields = entity.fields.filter((field) => isWritable(field) && !field.transitions && field.name in original);
  return Object.fromEntries(
    fields.flatMap((field): [string, unknown][] =>
      isFileField(field) ? copyOfFile(field, original) : [[field.name, copyOfValue(field, original[field.name])]],
    ),
  );
}
