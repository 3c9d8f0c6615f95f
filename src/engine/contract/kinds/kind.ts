import type { Field } from '../catalog';

/** One reason for a refusal, as it travels in `errors`. */
export interface Issue {
  msg: string;
  param?: string;
  /** The position of the row in a batch of several. */
  row?: number;
  args?: Record<string, string | number>;
}

export type Checked = { value: unknown } | { issue: Issue };

export type ColumnType = 'text' | 'integer' | 'real' | 'boolean' | 'date' | 'timestamp';

export interface Kind {
  /** Absent when the values live in a table of their own. */
  column?: ColumnType;
  /** Free text, which `q` searches. */
  textual?: boolean;
  /** Fits in a column of the grid, and can be sorted and filtered. */
  short?: boolean;
  /** Its values lie on a scale, so a filter can ask for a range of them. */
  ordered?: boolean;
  /** Gives the stored form of a value that is not empty, or says why it has none. */
  check(value: unknown, field: Field): Checked;
  /** Reads a value from a form part or a query string. Text that does not fit is left for `check` to refuse. */
  fromText?(text: string, field: Field): unknown;
}

export const refuse = (msg: string, args?: Issue['args']): Checked => ({ issue: args ? { msg, args } : { msg } });

export const isEmpty = (value: unknown): boolean =>
  value == null || (typeof value === 'string' && value.trim() === '') || (Array.isArray(value) && value.length === 0);

/** Applies the field's declaration to a value. The form and the server both call this. */
export function checkAs(kind: Kind, field: Field, value: unknown): Checked {
  const missing = (): Checked => (field.required ? refuse(field.messages?.required ?? 'REQUIRED') : { value: null });
  if (isEmpty(value)) return missing();
  const checked = kind.check(value, field);
  if ('value' in checked) return isEmpty(checked.value) ? missing() : checked;
  return field.messages?.invalid ? { issue: { ...checked.issue, msg: field.messages.invalid } } : checked;
}

export function parseJsonOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
