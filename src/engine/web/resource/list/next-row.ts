/** Lets the dialog over a list go on to the list's next row. */
import { signal, useSignal } from '../../ui/signal';
import { overridesOf } from '../customize';
import type { Shown } from '../kinds/kind';
import { useScreen } from '../screen';

interface Listed {
  rows: Shown[];
  /** The page after them, once it has been fetched. */
  following?: { page: number; rows: Shown[] };
}

export const listed = signal<Listed | undefined>(undefined);

/** Gives the function that opens the form of the row after this one, if there is such a row. */
export function useOpenNext(id: number | undefined): (() => void) | undefined {
  const { entity, base, open } = useScreen();
  const { rows = [], following } = useSignal(listed) ?? {};
  const all = [...rows, ...(following?.rows ?? [])];
  const index = all.findIndex((row) => row.id === id);
  const next =
    index < 0 ? undefined : all.slice(index + 1).find((row) => overridesOf(entity).isEditable?.(row) ?? true);
  return next && (() => open(`${base}/edit/${next.id}`, rows.includes(next) ? undefined : following?.page));
}
