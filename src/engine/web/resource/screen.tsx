import { createContext, isValidElement, useContext, type ReactNode } from 'react';
import { isFileField, type Entity } from '../../contract/catalog';
import { isEmpty } from '../../contract/kinds/kind';
import { nestedAt } from '../../contract/nesting';
import { rights, useCan } from '../data/rights';
import { overridesOf } from './customize';
import { showValue } from './kinds/cells';
import type { CellProps } from './kinds/kind';
import { tabsOf } from './tabs';
import { translationCell } from './translated';

/** One entity's screen, at one of its addresses. */
export interface ScreenState {
  entity: Entity;
  /** The list's path. Its dialogs are at `create`, `edit/:id` and `:id` below it. */
  base: string;
  /** Set when the list holds only the rows of one parent. */
  parent?: { field: string; id: number };
  /** Goes to an address. The list and its dialogs keep the search, filters and, unless one is given, page. */
  open(path: string, page?: number): void;
}

export const ScreenContext = createContext<ScreenState | undefined>(undefined);

export const useScreen = (): ScreenState => useContext(ScreenContext) as ScreenState;

/** Whether the entity has a call, and this account may make it. */
export function useMay(entity: Entity): (call: 'create' | 'update' | 'delete') => boolean {
  const can = useCan();
  const screen = useContext(ScreenContext);
  // Rows that a parent only lists are neither made nor deleted from under it.
  const isListed =
    screen?.entity === entity && Boolean(screen.parent && nestedAt(entity, screen.parent.field)?.through);
  return (call) =>
    !overridesOf(entity).editedElsewhere &&
    Boolean(entity.calls[call]) &&
    (!isListed || call === 'update') &&
    can(`${entity.module}.${call}`);
}

/** A field of a record, through the feature's own cell if it has one. */
export function cellOf(entity: Entity, props: CellProps): ReactNode {
  if (props.field.translation) return translationCell(entity, props, (inner) => cellOf(entity, inner));
  const Cell = overridesOf(entity).cells?.[props.field.name];
  if (isValidElement(Cell)) return Cell;
  return Cell ? <Cell {...props} /> : showValue(props);
}

/**
 * A value that `record` once had or is to have, such as a price, as the list would show it. `values` hold it.
 * What the server works out from the present values is left out, and so are the labels of what they refer to.
 */
export function otherValueOf(
  entity: Entity,
  { field, record, full }: CellProps,
  values: Record<string, unknown>,
): ReactNode {
  const Cell = overridesOf(entity).cells?.[field.name];
  const currency = field.currencyField && { [field.currencyField]: record[field.currencyField] };
  if (!Cell || isValidElement(Cell) || field.reference || isFileField(field) || isEmpty(values[field.name]))
    return showValue({ field, record: { id: record.id, ...currency, ...values }, full });
  const stored = entity.fields.filter(({ virtual }) => !virtual).map(({ name }) => [name, record[name]] as const);
  return <Cell field={field} record={{ id: record.id, ...Object.fromEntries(stored), ...values }} full={full} />;
}

/** Where a record opens: its own screen or first tab, its details or its form. */
export function recordPath(entity: Entity, base: string, record: { id: number }, mayUpdate: boolean): string {
  const { openAt, Details } = overridesOf(entity);
  const own = openAt?.(record) ?? tabsOf(entity, rights.get())[0]?.pathFor(record);
  return own ?? (mayUpdate && !Details ? `${base}/edit/${record.id}` : `${base}/${record.id}`);
}
