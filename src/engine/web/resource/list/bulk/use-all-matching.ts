import { useEffect } from 'react';
import { useEvent, useListContext } from 'react-admin';
import { signal, useSignal } from '../../../ui/signal';
import type { Shown } from '../../kinds/kind';

/** The selection stands for every row that the list's filters match. Its ids are only those that have been on screen. */
const isAllMatching = signal(false);

/** Ticks each page as it comes. Unticking a row goes back to a selection of the ticked rows. */
export function useAllMatching(): { isAll: boolean; selectAll(): void } {
  const { data = [], selectedIds, onSelect } = useListContext<Shown>();
  const isAll = useSignal(isAllMatching);
  const unticked = (): number[] => data.map(({ id }) => id).filter((id) => !selectedIds.includes(id));
  const tickPage = useEvent(() => {
    if (isAllMatching.get() && unticked().length > 0) onSelect([...selectedIds, ...unticked()]);
  });
  const noteUnticking = useEvent(() => {
    if (selectedIds.length === 0 || unticked().length > 0) isAllMatching.set(false);
  });
  const page = data.map(({ id }) => id).join();
  useEffect(() => void tickPage(), [page, tickPage]);
  useEffect(() => void noteUnticking(), [selectedIds, noteUnticking]);
  useEffect(() => () => isAllMatching.set(false), []);
  return {
    isAll,
    selectAll() {
      isAllMatching.set(true);
      tickPage();
    },
  };
}

/** The rows that were ticked one by one. None, while the selection stands for all that match. */
export function usePickedIds(): number[] {
  const { selectedIds = [] } = useListContext<Shown>();
  return useSignal(isAllMatching) ? [] : selectedIds;
}
