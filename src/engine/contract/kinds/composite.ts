/** The kinds that hold other fields' values, each of which is checked as it would be by itself. */
import type { Field, KindName } from '../catalog';
import { under } from '../params';
import { checkAs, parseJsonOrKeep, refuse, type Checked, type Kind } from './kind';
import { checkCount } from './list';

type KindOf = (name: KindName) => Kind;

/** A part that is left out stays out, unless it has a default. */
function checkGroup(kindOf: KindOf, value: unknown, { fields = [] }: Field): Checked {
  if (typeof value !== 'object' || Array.isArray(value)) return refuse('NOT_AN_OBJECT');
  const given = new Map(Object.entries(value as object));
  const stray = [...given.keys()].find((name) => !fields.some((part) => part.name === name));
  if (stray !== undefined) return refuse('UNKNOWN_PART', { name: stray.slice(0, 40) });
  const parts: Record<string, unknown> = {};
  for (const part of fields) {
    const held: unknown = given.get(part.name) === undefined ? part.default : given.get(part.name);
    const checked = checkAs(kindOf(part.kind), part, held);
    if ('issue' in checked) return { issue: under(part.name, checked.issue) };
    if (held !== undefined) parts[part.name] = checked.value;
  }
  return { value: Object.values(parts).every((part) => part === null) ? null : parts };
}

function checkItems(kindOf: KindOf, value: unknown, field: Field): Checked {
  if (!Array.isArray(value)) return refuse('NOT_A_LIST');
  const counted = checkCount(value, field);
  if ('issue' in counted) return counted;
  const item = field.item as Field;
  const items: unknown[] = [];
  for (const [index, given] of value.entries()) {
    const checked = checkAs(kindOf(item.kind), item, given);
    if ('issue' in checked) return { issue: under(index, checked.issue) };
    items.push(checked.value);
  }
  const texts = field.uniqueItems ? items.map((one) => JSON.stringify(one)) : [];
  const repeated = texts.findIndex((text, index) => texts.indexOf(text) < index);
  return repeated < 0 ? { value: items } : { issue: under(repeated, { msg: 'GIVEN_TWICE' }) };
}

export function compositeKinds(kindOf: KindOf): Record<'group' | 'list' | 'enumList' | 'files', Kind> {
  const list: Kind = {
    column: 'text',
    fromText(text, { item }) {
      const parsed = parseJsonOrKeep(text);
      if (!item || Array.isArray(parsed) || text.trim() === '') return parsed;
      return [kindOf(item.kind).fromText?.(text, item) ?? text];
    },
    check: (value, field) => checkItems(kindOf, value, field),
  };
  return {
    group: { column: 'text', fromText: parseJsonOrKeep, check: (value, field) => checkGroup(kindOf, value, field) },
    list,
    enumList: list,
    files: {
      column: 'text',
      fromText: (text) => (text.startsWith('[') ? parseJsonOrKeep(text) : text),
      check: list.check,
    },
  };
}
