/** Asks for what the first screen's list needs while the console around it is still being drawn. */
import { hashKey, type Query, type QueryClient } from '@tanstack/react-query';
import type { DataProvider } from 'react-admin';
import { allows } from '../../../contract/permissions';
import { currentPath } from '../../data/base-path';
import { catalog } from '../../data/catalog';
import { rights } from '../../data/rights';
import { overridesOf } from '../customize';
import { startingSort } from './order/arrangement';
import { preferencesQuery } from './use-preference';

export const DEFAULT_PAGE_SIZE = 25;

/** How long the answer may wait for its list. */
const FRESH_MS = 3000;

let asked: { hash: string; at: number } | undefined;

export const wasJustAsked = ({ queryHash }: Pick<Query, 'queryHash'>): boolean =>
  queryHash === asked?.hash && performance.now() - asked.at < FRESH_MS;

/** A filtered list asks for itself, since only it knows what its filters mean. */
export function askForFirstRows(queryClient: QueryClient, dataProvider: DataProvider): void {
  const path = currentPath().replace(/\/$/, '').toLowerCase();
  const entity = Object.values(catalog.entities).find(({ routes }) =>
    routes.some((route) => route.toLowerCase() === path),
  );
  if (!entity || overridesOf(entity).views?.list || !allows(rights.get(), `${entity.module}.read`)) return;
  void queryClient.prefetchQuery(preferencesQuery(queryClient));

  const {
    page = '1',
    perPage = DEFAULT_PAGE_SIZE,
    ...others
  } = Object.fromEntries(new URLSearchParams(location.search));
  if (Object.keys(others).length > 0 || !/^[1-9]\d* [1-9]\d*$/.test(`${page} ${perPage}`)) return;
  const params = {
    pagination: { page: Number(page), perPage: Number(perPage) },
    sort: startingSort(entity, undefined),
    filter: {},
  };
  const queryKey = [entity.name, 'getList', params];
  asked = { hash: hashKey(queryKey), at: performance.now() };
  void queryClient.prefetchQuery({ queryKey, queryFn: () => dataProvider.getList(entity.name, params) });
}
