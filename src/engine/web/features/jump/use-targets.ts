import { useQuery } from '@tanstack/react-query';
import { fold } from '../../../contract/folding';
import { hasStatus } from '../../data/api-error';
import { entityNamed } from '../../data/catalog';
import { errorTexts } from '../../data/errors';
import { api } from '../../data/product';
import { labelOf, language, t } from '../../i18n';
import { useMenu } from '../../shell/menu-entries';
import { useDebounced } from '../../ui/use-debounced';

export interface Target {
  title: string;
  kind: string;
  path: string;
}

interface Found {
  targets: Target[];
  isSearching: boolean;
  mayBeMore: boolean;
  /** Why no records could be searched. */
  failure?: string;
}

/** So many of each list's matches are answered. */
const PER_LIST = 5;

/** The screens whose names hold the text, and then the records. A backend without the search call gives screens alone. */
export function useTargets(typed: string): Found {
  const text = typed.trim();
  const q = useDebounced(text, 150);
  const {
    data = [],
    error,
    isFetching,
  } = useQuery({
    queryKey: ['jump', q],
    queryFn: async ({ signal }) => (await api.searchRecords({ q, lang: language.get() }, { signal })).response,
    enabled: q.length >= 2,
  });
  const screens = useMenu()
    .flatMap((entry) => entry.children ?? entry)
    .filter(({ title }) => fold(title).includes(fold(text)));
  // Records found for an earlier text are not offered, or Enter could open one of them.
  const records = (q === text ? data : []).map(({ entity, id, title, parent }) => {
    const { singular, routes, idParameter } = entityNamed(entity);
    return {
      title: parent ? `${title} (${parent})` : title,
      kind: labelOf(singular),
      path: `${routes[0]}?${idParameter}=${id}`,
    };
  });
  return {
    targets: [...screens.map(({ title, path }) => ({ title, path, kind: t('JUMP.SCREEN') })), ...records],
    mayBeMore:
      q === text && data.some(({ entity }) => data.filter((other) => other.entity === entity).length >= PER_LIST),
    isSearching: isFetching || q !== text,
    failure: q === text && error && !hasStatus(error, 404) ? errorTexts(error).join(' ') : undefined,
  };
}
