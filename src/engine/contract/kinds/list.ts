import type { Limits } from '../catalog';
import { isEmpty, parseJsonOrKeep, refuse, type Checked, type Kind } from './kind';
import { checkText } from './text';

export function checkCount(items: unknown[], { minItems = 0, maxItems = Infinity }: Limits): Checked {
  if (items.length > maxItems) return refuse('TOO_MANY_ITEMS', { max: maxItems });
  if (items.length < minItems) return refuse('TOO_FEW_ITEMS', { min: minItems });
  return { value: items };
}

export const textList: Kind = {
  column: 'text',
  textual: true,
  fromText: (text, field) => (field.jsonText ? text : parseJsonOrKeep(text)),
  check(value, field) {
    const items = field.jsonText && typeof value === 'string' ? parseJsonOrKeep(value) : value;
    // As JSON text, an empty list is two double quotes.
    if (isEmpty(items)) return { value: null };
    if (!Array.isArray(items)) return refuse('NOT_A_LIST');
    for (const item of items) {
      const checked = isEmpty(item) ? refuse('EMPTY_ITEM') : checkText(item, field);
      if ('issue' in checked) return checked;
    }
    return field.uniqueItems && new Set(items).size < items.length ? refuse('GIVEN_TWICE') : checkCount(items, field);
  },
};
