import polyglotI18nProvider from 'ra-i18n-polyglot';
import type { I18nProvider, TranslationMessages } from 'react-admin';
import type { Language } from '../../contract/catalog';
import { catalog } from '../data/catalog';
import { chooseLanguage, labelOf, language, LANGUAGES, shownMessages } from '../i18n';
import type { Messages } from '../i18n/translation';

/** The labels of entities and fields, under the keys at which react-admin's components look for them. */
function resourceMessages(): Messages {
  const entries = Object.values(catalog.entities).flatMap(({ name, label, singular, fields }) => {
    // Russian has a third plural form, for five and more.
    const forms = [singular, label, label].map(labelOf).join(' |||| ');
    const ofFields = fields.flatMap((field) =>
      [field.name, field.reference?.as ?? []]
        .flat()
        .map((source) => [`resources.${name}.fields.${source}`, labelOf(field.label)]),
    );
    return [[`resources.${name}.name`, forms], ...ofFields];
  });
  return Object.fromEntries(entries) as Messages;
}

/** For the language that is shown. Another language draws the console anew, with a provider of its own. */
export function createI18nProvider(): I18nProvider {
  const locales = Object.entries(LANGUAGES).map(([locale, name]) => ({ locale, name }));
  const messages = { ...resourceMessages(), ...shownMessages() } as unknown as TranslationMessages;
  return {
    ...polyglotI18nProvider(() => messages, language.get(), locales, { allowMissing: true }),
    changeLocale: (locale) => chooseLanguage(locale as Language),
  };
}
