/** The numbering plans are large: import this only from code that loads when a phone field is shown. */
import {
  getCountries,
  getCountryCallingCode,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/min';
import type { Language } from '../../contract/catalog';
import { asTyped } from '../../contract/invisible';
import { language } from '../i18n';

export type { CountryCode };

const DEFAULT_COUNTRY = 'US';

interface CountryChoice {
  code: CountryCode;
  name: string;
}

function countriesIn(shown: Language): CountryChoice[] {
  const [names, { compare }] = [new Intl.DisplayNames(shown, { type: 'region' }), new Intl.Collator(shown)];
  return getCountries()
    .map((code) => ({ code, name: `${names.of(code)} +${getCountryCallingCode(code)}` }))
    .sort((a, b) => compare(a.name, b.name));
}

const choices: Partial<Record<Language, CountryChoice[]>> = {};

export const countryChoices = (): CountryChoice[] => (choices[language.get()] ??= countriesIn(language.get()));

export const countryOf = (number: string): CountryCode =>
  parsePhoneNumberFromString(number)?.country ?? DEFAULT_COUNTRY;

/** Text that is no number stays as typed, for the field's check to refuse. */
export const internationalNumber = (typed: string, country: CountryCode): string =>
  parsePhoneNumberFromString(asTyped(typed), { defaultCountry: country, extract: false })?.number ?? typed;
