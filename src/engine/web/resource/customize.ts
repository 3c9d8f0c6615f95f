import type { ComponentType, ReactElement } from 'react';
import type { Entity } from '../../contract/catalog';
import type { EntityName, Records } from '../../contract/generated';
import type { View } from './addresses';
import type { CellProps, FilterProps, InputProps, Shown } from './kinds/kind';

type Values = Record<string, unknown>;

/** An entry of a row's menu. It links to an address, opens a dialog or runs something. */
export interface RowAction<R = Shown> {
  /** A message key. */
  label: string;
  permission?: string;
  when?(record: R): boolean;
  to?(record: R): string;
  Dialog?: ComponentType<{ entity: Entity; record: R; onClose(): void }>;
  /** Its failure is shown as a toast, and the list is read again afterwards. */
  run?(record: R): Promise<unknown>;
}

type OwnInput = ComponentType<InputProps<never>> | ReactElement;

/** What differs from the generated screen. Whatever is left out stays generated. */
interface Overrides<R> {
  /** A component that gets the record, or an element that reads it from react-admin's `RecordContext`. */
  cells?: { [Name in keyof R]?: ComponentType<CellProps<R>> | ReactElement };
  /** A component that gets the field's draft, or an element that binds itself with react-admin's `useInput`. */
  inputs?: { [Name in keyof R]?: OwnInput } & Record<string, OwnInput>;
  /** Whole screens in place of the generated ones, such as a stock `<List>` or `<Edit>`. Nested lists keep theirs. */
  views?: Partial<Record<View, ReactElement>>;
  filters?: { [Name in keyof R]?: ComponentType<FilterProps> };
  rowActions?: RowAction<R>[];
  /** Buttons beside Create. They stand inside the list's context. */
  listActions?: ComponentType<{ entity: Entity }>[];
  /** Stands between the title and the grid, inside the list's context. */
  AboveList?: ComponentType<{ entity: Entity }>;
  /** Takes the place of the generated details, and is what a row's title opens. */
  Details?: ComponentType<{ entity: Entity; record: R }>;
  /** Another screen creates, edits and deletes the rows, so this one offers none of that. */
  editedElsewhere?: boolean;
  /** Where a row's title leads, if that is a screen of its own. */
  openAt?(record: R): string;
  /**
   * Has the last word on what a form sends, and may ask first with `confirm` or `choose`.
   * False sends nothing and leaves the form open. `record` is absent on create. It is absent too for an edit of all
   * matching records, which asks once and gives their `count`.
   */
  beforeSave?(values: Values, record?: R, count?: number): Values | false | Promise<Values | false>;
  /** Sends a new record of a nested list, where that has a call of its own. */
  createUnderParent?(values: Record<string, unknown>): Promise<R>;
  /** False takes Edit off a row that the server would refuse to change. */
  isEditable?(record: R): boolean;
  /** False takes Delete off a row that the server would refuse to delete. */
  isDeletable?(record: R): boolean;
  /** The key of what the question before a delete says. */
  deleteWarning?: string;
  /** The key of what an empty list says, where rows do not come from its Create button. */
  emptyHint?: string;
  dialogWidth?: 'md' | 'lg';
  afterSave?(saved: R, previous?: R): void;
}

export interface Customization extends Overrides<Shown> {
  entity: string;
}

export const customize = <E extends EntityName>(entity: E, overrides: Overrides<Records[E]>): Customization =>
  ({ entity, ...overrides }) as unknown as Customization;

const registry = new Map<string, Customization>();

/** Several features may customise one entity: their maps and lists add up. */
export function registerCustomizations(customizations: Customization[]): void {
  registry.clear();
  for (const next of customizations) {
    const before = registry.get(next.entity);
    registry.set(next.entity, {
      ...before,
      ...next,
      async beforeSave(values, record, count) {
        const first = (await before?.beforeSave?.(values, record, count)) ?? values;
        return first && ((await next.beforeSave?.(first, record, count)) ?? first);
      },
      cells: { ...before?.cells, ...next.cells },
      inputs: { ...before?.inputs, ...next.inputs } as Customization['inputs'],
      views: { ...before?.views, ...next.views },
      filters: { ...before?.filters, ...next.filters },
      rowActions: [...(before?.rowActions ?? []), ...(next.rowActions ?? [])],
      listActions: [...(before?.listActions ?? []), ...(next.listActions ?? [])],
    });
  }
}

const NONE: Overrides<Shown> = {};

export const overridesOf = (entity: Entity): Overrides<Shown> => registry.get(entity.name) ?? NONE;
