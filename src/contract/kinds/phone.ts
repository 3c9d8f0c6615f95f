import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { refuse, type Kind } from './kind';

const US_FORM = /^(?:\+1[-. ]?)?\(?(\d{3})\)?[-. ]?(\d{3})[-. ]?(\d{4})$/;

export const phone: Kind = {
  column: 'text',
  textual: true,
  short: true,
  check(value) {
    if (typeof value !== 'string' || value.length > 40) return refuse('INVALID_PHONE');
    const digits = US_FORM.exec(value.trim())?.slice(1).join('');
    if (digits) return { value: `+1${digits}` };
    const parsed = parsePhoneNumberFromString(value.trim(), { defaultCountry: 'US', extract: false });
    return parsed?.isValid() && !parsed.ext ? { value: parsed.number } : refuse('INVALID_PHONE');
  },
};
