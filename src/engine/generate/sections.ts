import type { Field, Section } from '../contract/catalog';
import { completeLabel } from './labels';
import type { Source } from './source';
import type { EntityFile } from './vocabulary';

/** Sections of one English title are one, so that `x-extends` can add a field to another file's section. */
export function sectionsOf(source: Source<EntityFile>, fields: Field[]): Section[] | undefined {
  const sections = new Map<string, Section>();
  const placed = new Set<string>();
  source.data['x-resource']?.sections?.forEach((given, index) => {
    const fail = (message: string): Error => source.error(['x-resource', 'sections', index, 'fields'], message);
    for (const name of given.fields) {
      if (!fields.some((field) => field.name === name)) throw fail(`"${name}" is not a field of ${source.name}`);
      if (placed.has(name)) throw fail(`"${name}" is in another section already`);
      placed.add(name);
    }
    const label = completeLabel(given.label, given.label.ru ?? '');
    const earlier = sections.get(label.en) ?? { label, fields: [] };
    sections.set(label.en, { ...earlier, fields: [...earlier.fields, ...given.fields] });
  });
  return sections.size > 0 ? [...sections.values()] : undefined;
}
