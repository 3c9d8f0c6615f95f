import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { findField, type Entity } from '../../../contract/catalog';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { useDebounced } from '../../ui/use-debounced';
import { bestFirst } from './choice-labels';
import type { Shown } from './kind';

const PAGE = 50;

export interface Choices {
  records: Shown[];
  /** How many match, fetched or not. */
  total: number;
  loading: boolean;
  /** The records are still those of an earlier text. */
  isStale: boolean;
  error: unknown;
  search(text: string): void;
  fetchMore(): void;
}

/** The records of `entity` that match what is being typed. The server searches, so any number of them will do. */
export function useChoices(entity: Entity | undefined, enabled: boolean, among?: object): Choices {
  const dataProvider = useDataProvider();
  const [typed, search] = useState('');
  const q = useDebounced(typed.trim(), 150);
  const title = entity && findField(entity, entity.title[0] ?? '');
  const mayRead = useCan()(`${entity?.module}.read`);
  const { data, error, isFetching, isPending, isPlaceholderData, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [entity?.name, 'choices', among, q],
    queryFn: ({ pageParam: page, signal }) =>
      dataProvider.getList<Shown>(entity?.name ?? '', {
        pagination: { page, perPage: PAGE },
        sort: { field: title?.sortable ? title.name : 'id', order: 'ASC' },
        filter: { ...among, q },
        signal,
      }),
    initialPageParam: 1,
    getNextPageParam: ({ total = 0 }, pages) => (pages.length * PAGE < total ? pages.length + 1 : undefined),
    enabled: enabled && mayRead,
    placeholderData: keepPreviousData,
  });
  const records = useMemo(() => {
    // A row that is added between two pages pushes another onto both.
    const byId = new Map(data?.pages.flatMap((page) => page.data).map((record) => [record.id, record]));
    return entity ? bestFirst(entity, [...byId.values()], q) : [];
  }, [entity, data, q]);
  return {
    records,
    total: hasNextPage ? (data?.pages.at(-1)?.total ?? 0) : records.length,
    loading: isFetching,
    isStale: mayRead && (q !== typed.trim() || isPending || isPlaceholderData),
    error,
    search,
    fetchMore: () => void (hasNextPage && !isFetching && fetchNextPage()),
  };
}

export const autocompleteTexts = (): Record<`${'clear' | 'open' | 'close' | 'loading' | 'noOptions'}Text`, string> => ({
  clearText: t('ACTION.CLEAR'),
  openText: t('ACTION.OPEN'),
  closeText: t('ACTION.CLOSE'),
  loadingText: t('SHELL.LOADING'),
  noOptionsText: t('LIST.NO_MATCH'),
});
