import { useInfiniteQuery } from '@tanstack/react-query';
import { entryComments, type EntryComment } from 'haven-console/client';
import { following } from 'haven-console/web';

const PAGE = 50;

interface Comments {
  /** The newest that have been fetched, oldest first. */
  comments?: EntryComment[];
  earlierCount: number;
  isFetchingEarlier: boolean;
  fetchEarlier(): unknown;
  error: unknown;
  refetch(): unknown;
}

export function useComments(entryId: number): Comments {
  const { data, error, refetch, fetchNextPage, isFetchingNextPage } = useInfiniteQuery({
    queryKey: ['comment', 'ofEntry', entryId],
    queryFn: async ({ pageParam: page, signal }) =>
      (await entryComments(entryId, { page, size: PAGE, order: 'DESC' }, { signal })).response,
    initialPageParam: 1,
    getNextPageParam: ({ count }, pages) => (pages.length * PAGE < count ? pages.length + 1 : undefined),
    meta: following('comment'),
  });
  // A comment that is added between two pages pushes another onto both.
  const byId = new Map(data?.pages.flatMap(({ rows }) => rows).map((comment) => [comment.id, comment]));
  return {
    comments: data && [...byId.values()].sort((a, b) => a.id - b.id),
    earlierCount: Math.max(0, (data?.pages[0]?.count ?? 0) - byId.size),
    isFetchingEarlier: isFetchingNextPage,
    fetchEarlier: fetchNextPage,
    error,
    refetch,
  };
}
