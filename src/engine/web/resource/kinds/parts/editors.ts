/** The drafts of groups and lists. Their inputs load when a form has one. */
import { lazy } from 'react';
import type { Field } from '../../../../contract/catalog';
import { isEmpty } from '../../../../contract/kinds/kind';
import { editor, type Editor } from '../kind';

/** A part keeps the value that it was read with until it is edited, since its draft may be less precise. */
export interface Held {
  draft: unknown;
  value: unknown;
}

export interface Item extends Held {
  key: number;
}

export interface GroupDraft {
  parts: Record<string, Held>;
  /** An optional group that nobody has typed in is empty, whatever defaults its parts show. */
  isEmpty: boolean;
}

export type FileDraft = (File | string)[];

export function holding(edit: Editor<unknown>, field: Field, value: unknown): Held {
  const draft = edit.toDraft(value, field);
  const held = value ?? edit.fromDraft(draft, field);
  return { draft, value: isEmpty(held) ? null : held };
}

export function partEditors(
  editorOf: (field: Field) => Editor<unknown>,
): Record<'group' | 'list' | 'files', Editor<unknown>> {
  const hold = (field: Field, value: unknown): Held => holding(editorOf(field), field, value);
  return {
    group: editor<GroupDraft>({
      Input: lazy(() => import('./GroupInput')),
      toDraft(value, { fields = [], required }) {
        const given = (value ?? {}) as Record<string, unknown>;
        const parts = fields.map((part) => [
          part.name,
          hold(part, part.name in given ? given[part.name] : part.default),
        ]);
        return { parts: Object.fromEntries(parts) as GroupDraft['parts'], isEmpty: value == null && !required };
      },
      fromDraft(draft, { required }) {
        const values = Object.entries(draft.parts).map(([name, { value }]) => [name, value] as const);
        const isBlank = !required && values.every(([, value]) => value === null);
        return draft.isEmpty || isBlank ? null : Object.fromEntries(values);
      },
    }),
    list: editor<Item[]>({
      Input: lazy(() => import('./ListInput')),
      toDraft: (value, { item }) =>
        ((value ?? []) as unknown[]).map((one, key) => ({ key, ...hold(item as Field, one) })),
      fromDraft: (items) => (items.length > 0 ? items.map(({ value }) => value) : null),
    }),
    files: editor<FileDraft>({
      Input: lazy(() => import('./FilesInput')),
      toDraft: (value) => (value ?? []) as FileDraft,
      fromDraft: (files) => (files.length > 0 ? files : null),
    }),
  };
}
