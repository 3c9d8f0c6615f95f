/** Finds cells in the table, and moves the focus among them. No row is drawn again for that. */
import type { CellRange, Move, Place, Sheet } from './sheet';

export interface Position {
  row: number;
  column: number;
}

export const CELL = 'td[data-field]';

export const positionOf = ({ drawn }: Sheet, { record, field }: Place): Position => ({
  row: drawn.rows.findIndex(({ id }) => id === record.id),
  column: drawn.columns.indexOf(field),
});

/** Past an edge, it is the cell at that edge. */
export function placeAt({ drawn: { rows, columns } }: Sheet, { row, column }: Position): Place | undefined {
  const within = <T>(list: T[], index: number): T | undefined => list[Math.max(0, Math.min(index, list.length - 1))];
  const record = within(rows, row);
  const field = within(columns, column);
  return record && field && { record, field };
}

/** The cell that an element is, or stands in. */
export function placeOf({ drawn }: Sheet, target: EventTarget | null): Place | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>(CELL) : null;
  const record = drawn.rows.find(({ id }) => String(id) === cell?.parentElement?.dataset.id);
  const field = drawn.columns.find(({ name }) => name === cell?.dataset.field);
  return record && field && { record, field };
}

export const elementAt = ({ drawn }: Sheet, { record, field }: Place): HTMLElement | null | undefined =>
  drawn.region?.querySelector(`[data-id="${CSS.escape(String(record.id))}"] > [data-field="${field.name}"]`);

export function focusOn(sheet: Sheet, place: Place | undefined): void {
  const cell = place && elementAt(sheet, place);
  if (!cell) return;
  cell.tabIndex = -1;
  cell.focus({ preventScroll: true });
  cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function rangeBetween(sheet: Sheet, from: Place, to: Place): CellRange {
  const start = positionOf(sheet, from);
  const end = positionOf(sheet, to);
  // A corner may have left the page.
  const between = <T>(list: T[], a: number, b: number): T[] =>
    a < 0 ? list.slice(b, b + 1) : list.slice(Math.min(a, b), Math.max(a, b) + 1);
  return {
    rows: between(sheet.drawn.rows, start.row, end.row),
    columns: between(sheet.drawn.columns, start.column, end.column),
  };
}

/** Where the cursor goes after an edit. Sideways, that is the next cell that can be edited, in any row. */
export function placeAfter(sheet: Sheet, place: Place, move: Move): Place | undefined {
  const { row, column } = positionOf(sheet, place);
  if (move === 'stay' || row < 0) return place;
  if (move === 'down' || move === 'up') return placeAt(sheet, { row: row + (move === 'down' ? 1 : -1), column });
  const { rows, columns, mayEdit } = sheet.drawn;
  const all = rows.flatMap((record) => columns.map((field) => ({ record, field })));
  const index = row * columns.length + column;
  return (move === 'next' ? all.slice(index + 1).find(mayEdit) : all.slice(0, index).findLast(mayEdit)) ?? place;
}
