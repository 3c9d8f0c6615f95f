/** What the cursor, the rows and the editing code, which loads later, share about one list's cells. */
import { createContext, useContext, type ComponentType, type ReactNode } from 'react';
import type { Field } from '../../../../contract/catalog';
import { signal, type Signal } from '../../../ui/signal';
import type { Shown } from '../../kinds/kind';

export type Values = Record<string, unknown>;

export interface Place {
  record: Shown;
  field: Field;
}

/** The cells between two corners. */
export interface CellRange {
  rows: Shown[];
  columns: Field[];
}

export type Move = 'down' | 'up' | 'next' | 'previous' | 'stay';

export type Key = Pick<KeyboardEvent, 'key' | 'shiftKey'>;

/** A cell whose editor is open, or is about to be. */
export interface Opening extends Place {
  /** Tells it from the last opening of the same cell. */
  serial: number;
  /** False until its input is there, and while that is being checked. */
  takesKeys: boolean;
  /** It was opened by typing, which takes the place of the stored text. */
  isReplacing: boolean;
}

/** What was typed into a cell and is not stored yet. Its `record` is the row as it was seen then. */
export interface Unsaved extends Place {
  values: Values;
  /** Shown in place of values that failed their check. If there are no `values`, the input gets it back. */
  text?: string;
  /** Absent while it is being saved. */
  problem?: ReactNode;
}

export interface Editing {
  /** Draws a cell that is open or unsaved. Its children are the stored value. */
  Cell: ComponentType<Place & { children: ReactNode }>;
  textOf(range: CellRange): string;
  paste(text: string, range: CellRange): void;
  undo(): void;
  redo(): void;
}

export interface Sheet {
  /** The table as it was last drawn. */
  drawn: CellRange & { region?: HTMLElement | null; mayEdit(place: Place): boolean };
  /** A cell has had the focus, so the editing code is worth loading. */
  isWanted: Signal<boolean>;
  editing: Signal<Editing | undefined>;
  opening: Signal<Opening | undefined>;
  /** What was pressed while no input could take it, oldest first. */
  typedAhead: Key[];
  unsaved: Signal<Unsaved[]>;
  /** The rows keep their places, because somebody is working down them. */
  isHolding: Signal<boolean>;
  /** By id: the answers to saves, each with the row that it replaced. The list may not have caught up with them. */
  answers: Signal<Map<number, { record: Shown; replaced?: Shown }>>;
}

export const newSheet = (): Sheet => ({
  drawn: { rows: [], columns: [], mayEdit: () => false },
  isWanted: signal(false),
  editing: signal<Editing | undefined>(undefined),
  opening: signal<Opening | undefined>(undefined),
  typedAhead: [],
  unsaved: signal<Unsaved[]>([]),
  isHolding: signal(false),
  answers: signal(new Map()),
});

export const SheetContext = createContext<Sheet | undefined>(undefined);

export const useSheet = (): Sheet => useContext(SheetContext) as Sheet;

export const isAt = (a: Place, b: Place): boolean => a.record.id === b.record.id && a.field === b.field;

export const unsavedAt = (sheet: Sheet, place: Place): Unsaved | undefined =>
  sheet.unsaved.get().find((other) => isAt(other, place));

/** Without `next`, what was typed there is dropped. */
export function setUnsaved({ unsaved }: Sheet, place: Place, next?: Unsaved): void {
  unsaved.set([...unsaved.get().filter((other) => !isAt(other, place)), ...(next ? [next] : [])]);
}

/** A row, or the later answer to its save. Another backend may have no `updatedAt` to tell that by. */
export function newest(answers: ReturnType<Sheet['answers']['get']>, row: Shown): Shown {
  const answer = answers.get(row.id);
  if (!answer) return row;
  const isBehind = row.updatedAt ? String(row.updatedAt) < String(answer.record.updatedAt) : row === answer.replaced;
  return isBehind ? answer.record : row;
}

export function withEditing({ editing, isWanted }: Sheet, act: (loaded: Editing) => void): void {
  const loaded = editing.get();
  if (loaded) return act(loaded);
  isWanted.set(true);
  const stop = editing.subscribe(() => {
    stop();
    act(editing.get() as Editing);
  });
}
