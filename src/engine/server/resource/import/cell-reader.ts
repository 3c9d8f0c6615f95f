import type { Field } from '../../../contract/catalog';
import type { Checked, Issue } from '../../../contract/kinds/kind';
import type { Cell, SheetRow } from './sheet';

/** What the caller may settle, where a file leaves it open. */
export interface Conventions {
  dateOrder?: 'dmy' | 'mdy';
  decimal?: 'point' | 'comma';
}

/** A whole column, since one of its cells may show how the others are meant. */
export interface ColumnContext extends Conventions {
  field: Field;
  /** Where the column's cell is in each of `rows`. */
  index: number;
  rows: SheetRow[];
  delimiter?: string;
  /** Tells the person how the column was understood. Saying it again adds nothing. */
  note(issue: Issue): void;
}

/** Turns a cell that is not blank into the value that a JSON request would carry. The field's own check follows. */
export type CellReader = (cell: Cell) => Checked;
