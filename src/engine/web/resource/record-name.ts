import { titleOf, type Entity } from '../../contract/catalog';
import { labelOf } from '../i18n';

/** A record in a heading or a message. One that has no title goes by its kind and number, not by the number alone. */
export function nameOf(entity: Entity, record: Record<string, unknown>): string {
  const title = titleOf(entity, record);
  return title === titleOf(entity, { id: record.id }) ? `${labelOf(entity.singular)} ${title}` : title;
}
