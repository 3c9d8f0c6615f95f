import type { ComponentType, ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import type { Issue } from '../../../contract/kinds/kind';

export type Shown = Record<string, unknown> & { id: number };

export interface CellProps<R = Shown> {
  field: Field;
  record: R;
  /** In a record's details rather than in a row of the grid. */
  full?: boolean;
}

export interface InputProps<Draft = unknown> {
  field: Field;
  label: string;
  value: Draft;
  onChange(value: Draft): void;
  onBlur?(): void;
  /** Makes the field invalid while the input shows something that is not in its draft. No problem ends that. */
  onUnreadable?(problem?: string): void;
  error?: string;
  disabled?: boolean;
  autoFocus?: boolean;
  /** The record as it was read, when one is being edited. */
  record?: Shown;
  /** What the form started with: on a duplicate, the original's values. */
  original?: Shown;
}

export interface FilterProps {
  field: Field;
  /** The list's filters, by query parameter. */
  values: Record<string, unknown>;
  onChange(changed: Record<string, unknown>): void;
}

/** How a kind is shown. It is a plain function, called only with a value that is not empty, which keeps a grid light. */
export type Show = (props: CellProps & { value: never }) => ReactNode;

/** How a kind is edited. A draft is what the input holds, such as the text of a number. */
export interface Editor<Draft = never> {
  Input: ComponentType<InputProps<Draft>>;
  toDraft(value: unknown, field: Field): Draft;
  fromDraft(draft: Draft, field: Field): unknown;
  /** Words an issue for someone who types, where the API's message would not help them. */
  explain?(issue: Issue, draft: Draft, field: Field): string | undefined;
  Filter?: ComponentType<FilterProps>;
}

/** Forgets the draft's type, so that editors of all kinds fit one registry. */
export const editor = <Draft>(definition: Editor<Draft>): Editor<unknown> => definition as Editor<unknown>;
