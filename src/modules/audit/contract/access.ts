import type { Catalog, Label, Language, Schemas } from 'haven-console/contract';

const EVERYTHING: Label = { en: 'All of the data', ru: 'Все данные' };
const PROFILE: Label = { en: 'Profile', ru: 'Профиль' };

/** What was seen or changed, in words. The screen and the export say the same. */
export function accessedThing(
  { entities }: Catalog,
  { entity: name, recordId }: Schemas['DataAccess'],
  language: Language,
): string {
  if (name === null) return EVERYTHING[language];
  if (name === 'user') return PROFILE[language];
  const entity = entities[name];
  return recordId === null ? (entity?.label[language] ?? name) : `${entity?.singular[language] ?? name} #${recordId}`;
}
