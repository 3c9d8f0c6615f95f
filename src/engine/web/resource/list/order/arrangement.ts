import { useListContext } from 'react-admin';
import { POSITION, type Entity, type Sort } from '../../../../contract/catalog';
import { useMay, useScreen, type ScreenState } from '../../screen';

export const BY_POSITION: Sort = { field: POSITION, order: 'ASC' };

/** The rows of several parents are in no one order. */
export function startingSort({ ordered, sort }: Entity, parent: ScreenState['parent']): Sort {
  return ordered?.opensInOrder && (!ordered.within || ordered.within === parent?.field) ? BY_POSITION : sort;
}

interface Arrangement {
  mayMove: boolean;
  /** The reference whose target must be chosen before rows can be moved. */
  missingParent?: string;
  /** The list shows rows that may be moved, in their order. */
  isArranged: boolean;
}

export function useArrangement(): Arrangement {
  const { entity, parent } = useScreen();
  const { sort, filterValues } = useListContext();
  const mayMove = useMay(entity)('update') && Boolean(entity.ordered);
  const within = entity.ordered?.within;
  const filter = filterValues as Record<string, unknown>;
  const hasParent =
    !within ||
    parent?.field === within ||
    [filter[within] ?? []].flat().length === 1 ||
    String(filter[`${within}_empty`]) === 'true';
  return {
    mayMove,
    missingParent: hasParent ? undefined : within,
    isArranged: mayMove && hasParent && sort.field === POSITION && sort.order === 'ASC',
  };
}
