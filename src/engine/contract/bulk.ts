import type { Issue } from './kinds/kind';

/** The most rows that one bulk action takes. */
export const MAX_BULK_ROWS = 100_000;

/** A bulk task's `result`. */
export interface BulkReport {
  done: number;
  refusedCount: number;
  /** The first of them. */
  refused: { id: number; errors: Issue[] }[];
}
