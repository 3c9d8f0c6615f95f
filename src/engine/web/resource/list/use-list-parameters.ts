import { useListContext } from 'react-admin';
import { narrowedTo } from '../../../contract/filters/operators';
import { listParameters } from '../../data/list-parameters';
import { useScreen, type ScreenState } from '../screen';

type Values = Record<string, unknown>;

/** The filter that holds a nested list to its parent, whether the other filters are joined by AND or by OR. */
export const parentFilter = (parent: ScreenState['parent']): Values =>
  parent ? narrowedTo({}, { [parent.field]: parent.id }) : {};

/** The query that finds the list's rows on all its pages: its search, its filters as of today, and its parent. */
export function useListParameters(): Values {
  const { entity, parent } = useScreen();
  return listParameters(entity, { ...(useListContext().filterValues as Values), ...parentFilter(parent) });
}
