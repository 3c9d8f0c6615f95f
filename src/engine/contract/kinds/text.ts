import type { Limits } from '../catalog';
import { asTyped, withoutInvisible } from '../invisible';
import { refuse, type Checked, type Kind } from './kind';

const UNSTORABLE = /[\p{Cc}\p{Cs}]/u;

export function checkText(value: unknown, limits: Limits, multiline = false): Checked {
  if (typeof value !== 'string') return refuse('NOT_TEXT');
  const text = multiline ? value.replace(/\r\n?/g, '\n') : value;
  if (UNSTORABLE.test(multiline ? text.replaceAll('\n', '') : text)) return refuse('CONTROL_CHARACTERS');
  if (text !== '' && withoutInvisible(text).trim() === '') return { value: '' };
  const { minLength = 0, maxLength = Infinity, pattern } = limits;
  // A character takes at most two code units, so a huge value is refused without being walked.
  const length = text.length > maxLength * 2 ? Infinity : [...text].length;
  if (length > maxLength) return refuse('TOO_LONG', { max: maxLength });
  if (length < minLength) return refuse('TOO_SHORT', { min: minLength });
  if (!pattern || new RegExp(pattern, 'u').test(text)) return { value: text };
  // A pasted code may be right but for what cannot be seen.
  const typed = asTyped(text);
  return typed === text ? refuse('PATTERN_MISMATCH', { pattern }) : checkText(typed, limits, multiline);
}

/** A line of text that is trimmed, loses its invisible characters, and must pass `isValid`. */
export function formattedText(isValid: (text: string) => boolean, message: string): Kind {
  return {
    column: 'text',
    textual: true,
    short: true,
    check(value, field) {
      if (typeof value !== 'string') return refuse('NOT_TEXT');
      const visible = withoutInvisible(value).trim();
      const text = isValid(visible) ? visible : asTyped(value);
      const checked = checkText(text, field);
      return 'issue' in checked || text === '' || isValid(text) ? checked : refuse(message);
    },
  };
}

export const text: Kind = {
  column: 'text',
  textual: true,
  short: true,
  check(value, field) {
    const checked = checkText(value, field);
    return field.hash && 'value' in checked ? { value: String(checked.value).toLowerCase() } : checked;
  },
};

export const longText: Kind = { column: 'text', textual: true, check: (value, field) => checkText(value, field, true) };

/** As long text, but a tab may indent a list or a block of code. */
export const markdown: Kind = {
  ...longText,
  check(value, field) {
    if (typeof value !== 'string') return refuse('NOT_TEXT');
    const checked = checkText(value.replaceAll('\t', ' '), field, true);
    return 'issue' in checked || checked.value === '' ? checked : { value: value.replace(/\r\n?/g, '\n') };
  },
};
