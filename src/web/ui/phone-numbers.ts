/** The numbering plans are large: import this only from code that loads when a phone field is shown. */
import {
  getCountries,
  getCountryCallingCode,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/min';
import { language } from '../i18n';

export type { CountryCode };

const DEFAULT_COUNTRY = 'US';

export function countryChoices(): { code: CountryCode; name: string }[] {
  const names = new Intl.DisplayNames(language.get(), { type: 'region' });
  return getCountries()
    .map((code) => ({ code, name: `${names.of(code)} +${getCountryCallingCode(code)}` }))
    .sort((a, b) => a.name.localeCompare(b.name, language.get()));
}

export const countryOf = (number: string): CountryCode =>
  parsePhoneNumberFromString(number)?.country ?? DEFAULT_COUNTRY;

/** Text that is no number stays as typed, for the field's check to refuse. */
export const internationalNumber = (typed: string, country: CountryCode): string =>
  parsePhoneNumberFromString(typed, { defaultCountry: country, extract: false })?.number ?? typed;
