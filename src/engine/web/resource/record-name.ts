import { titleOf, type Entity } from '../../contract/catalog';
import { inLanguage } from '../../contract/translations';
import { labelOf, language } from '../i18n';

/** What a record is called in the reader's language. */
export const shownTitle = (entity: Entity, record: Record<string, unknown>): string =>
  titleOf(entity, inLanguage(entity, record, language.get()));

/** A record in a heading or a message. One that has no title goes by its kind and number, not by the number alone. */
export function nameOf(entity: Entity, record: Record<string, unknown>): string {
  const title = shownTitle(entity, record);
  return title === titleOf(entity, { id: record.id }) ? `${labelOf(entity.singular)} ${title}` : title;
}
