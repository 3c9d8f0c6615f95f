/**
 * The console reads every text in the default language, with its translations beside it, and picks one as it draws.
 * A row that is sent back can then never put a translation in its field's place.
 */
import type { Entity } from '../../contract/catalog';
import { DEFAULT_LANGUAGE, flattened, translationFields } from '../../contract/translations';
import { language } from '../i18n';
import { catalog } from './catalog';

type Values = Record<string, unknown>;

/** Asks for the names of referenced records, and for the order of texts, in the reader's language. */
export function labelsParameter(entity: Entity): { labels?: string } {
  const shown = [entity, ...entity.fields.flatMap(({ reference }) => catalog.entities[reference?.entity ?? ''] ?? [])];
  const matters = language.get() !== DEFAULT_LANGUAGE && shown.some((one) => translationFields(one).length > 0);
  return matters ? { labels: language.get() } : {};
}

/** Gives each translation its field's name too, under which forms and cells look for it. */
export const withFlatTranslations = <R extends Values | undefined>(entity: Entity, record: R): R =>
  record?.translations ? { ...record, ...flattened(entity, record.translations).values } : record;

/** A stock form sends back all that it read. A copy that it has not touched must not undo an edit of `translations`. */
export function withoutUntouchedCopies(entity: Entity, values: Values, previous?: Values): Values {
  if (!values.translations) return values;
  const untouched = translationFields(entity).filter(({ name }) => values[name] === previous?.[name]);
  return { ...values, ...Object.fromEntries(untouched.map(({ name }) => [name, undefined])) };
}
