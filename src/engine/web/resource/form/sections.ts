import type { Entity, Field, Label } from '../../../contract/catalog';

/** The fields that are in no section, and then each section that has any of `fields`. */
export function inSections({ sections = [] }: Entity, fields: Field[]): { label?: Label; fields: Field[] }[] {
  const titled = sections.map(({ label, fields: names }) => ({
    label,
    fields: names.flatMap((name) => fields.filter((field) => (field.translation?.of ?? field.name) === name)),
  }));
  const loose = fields.filter((field) => !titled.some((section) => section.fields.includes(field)));
  return [{ fields: loose }, ...titled].filter((section) => section.fields.length > 0);
}
