import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { asTyped } from '../invisible';
import { refuse, type Kind } from './kind';

const US_FORM = /^(?:\+1[-. ]?)?\(?(\d{3})\)?[-. ]?(\d{3})[-. ]?(\d{4})$/;

export const phone: Kind = {
  column: 'text',
  textual: true,
  short: true,
  check(value) {
    if (typeof value !== 'string' || value.length > 40) return refuse('INVALID_PHONE');
    const typed = asTyped(value);
    const digits = US_FORM.exec(typed)?.slice(1).join('');
    if (digits) return { value: `+1${digits}` };
    const parsed = parsePhoneNumberFromString(typed, { defaultCountry: 'US', extract: false });
    return parsed?.isValid() && !parsed.ext ? { value: parsed.number } : refuse('INVALID_PHONE');
  },
};
