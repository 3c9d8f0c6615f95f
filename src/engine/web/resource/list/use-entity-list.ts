import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useDataProvider, useListController, type ListControllerResult } from 'react-admin';
import type { Shown } from '../kinds/kind';
import { useScreen } from '../screen';
import { DEFAULT_PAGE_SIZE, wasJustAsked } from './first-rows';
import { listed } from './next-row';
import { startingSort } from './order/arrangement';
import { parentFilter } from './use-list-parameters';

/** The list shows its own failure, with a button to try again. */
const QUERY_OPTIONS = {
  onError: () => undefined,
  refetchOnMount: (query: { queryHash: string }) => !wasJustAsked(query),
};

/** react-admin's list, with its state in the address alone and the next page fetched early. */
export function useEntityList(): ListControllerResult<Shown> {
  const { entity, parent } = useScreen();
  const filter = useMemo(() => parentFilter(parent), [parent]);
  const list = useListController<Shown>({
    resource: entity.name,
    perPage: DEFAULT_PAGE_SIZE,
    sort: startingSort(entity, parent),
    filter,
    storeKey: false,
    // The screen has checked the permission, without waiting for a promise.
    disableAuthentication: true,
    queryOptions: QUERY_OPTIONS,
  });

  const [queryClient, dataProvider] = [useQueryClient(), useDataProvider()];
  const { data: rows, page, perPage, sort, filterValues, hasNextPage, isFetching } = list;
  useEffect(() => {
    const offered = rows && { rows };
    listed.set(offered);
    if (!offered || !hasNextPage || isFetching) return () => listed.set(undefined);
    const params = { pagination: { page: page + 1, perPage }, sort, filter: { ...filterValues, ...filter } };
    queryClient
      .fetchQuery({
        queryKey: [entity.name, 'getList', params],
        queryFn: () => dataProvider.getList<Shown>(entity.name, params),
        staleTime: 10_000,
      })
      .then(
        ({ data }) => listed.get() === offered && listed.set({ ...offered, following: { page: page + 1, rows: data } }),
        () => undefined,
      );
    return () => listed.set(undefined);
  }, [queryClient, dataProvider, entity, rows, page, perPage, sort, filterValues, filter, hasNextPage, isFetching]);
  return list;
}
