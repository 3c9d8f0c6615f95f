import type { Field } from '../contract/catalog';
import { checkField } from '../contract/kinds';
import type { Mend } from '../contract/storage';
import type { Source } from './source';
import type { EntityFile } from './vocabulary';

/** A text that is given for the field itself is in the default language, so a translation is cleared in its place. */
function mendOfTranslation({ replace, fit, otherwise }: Mend = {}): Mend | undefined {
  const mend = {
    ...(replace && { replace }),
    ...(fit && { fit }),
    ...(otherwise !== undefined && { otherwise: null }),
  };
  return Object.keys(mend).length > 0 ? mend : undefined;
}

/** What becomes of a field's stored values that break its rules: its `x-mend`, and the former names of its enum values. */
export function mendOf(source: Source<EntityFile>, field: Field): Mend | undefined {
  if (field.translation) return mendOfTranslation(source.data.properties[field.translation.of]?.['x-mend']);
  const property = source.data.properties[field.name];
  const fail = (key: string, message: string): Error =>
    source.error(['properties', field.name, key], `${field.name}: ${message}`);
  const mend = structuredClone(property?.['x-mend'] ?? {});

  const values = field.options?.map(({ value }) => value) ?? [];
  for (const value of values) {
    for (const former of [property?.['x-options']?.[value]?.['x-renamed-from'] ?? []].flat().map(String)) {
      if (values.map(String).includes(former))
        throw fail('x-options', `"${former}" is still a value of the enum, so "${value}" cannot be renamed from it`);
      mend.replace = { ...mend.replace, [former]: value };
    }
  }

  // In a list, one value replaces one item.
  const replacements = Object.values(mend.replace ?? {}).filter(
    (value) => !field.item || 'issue' in checkField(field.item, value),
  );
  const offered = [...Object.values(mend.rows ?? {}), ...replacements];
  for (const value of mend.otherwise === undefined ? offered : [...offered, mend.otherwise]) {
    const checked = checkField(field, value);
    if ('issue' in checked)
      throw fail('x-mend', `${JSON.stringify(value)} in x-mend breaks the field's rule ${checked.issue.msg}`);
  }
  return Object.keys(mend).length > 0 ? mend : undefined;
}
