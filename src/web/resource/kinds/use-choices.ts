import { useState } from 'react';
import { useGetList } from 'react-admin';
import { findField, type Entity } from '../../../contract/catalog';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { useDebounced } from '../../ui/use-debounced';
import type { Shown } from './kind';

interface Choices {
  records: Shown[];
  loading: boolean;
  search(text: string): void;
}

/** The records of `entity` that match what is being typed. The server searches, so any number of them will do. */
export function useChoices(entity: Entity | undefined, enabled: boolean, among?: object): Choices {
  const [typed, search] = useState('');
  const q = useDebounced(typed.trim(), 150);
  const title = entity && findField(entity, entity.title[0] ?? '');
  const mayRead = useCan()(`${entity?.module}.read`);
  const { data = [], isFetching } = useGetList<Shown>(
    entity?.name ?? '',
    {
      pagination: { page: 1, perPage: 50 },
      sort: { field: title?.sortable ? title.name : 'id', order: 'ASC' },
      filter: { ...among, q },
    },
    { enabled: enabled && mayRead, placeholderData: (previous) => previous },
  );
  return { records: data, loading: isFetching, search };
}

export const autocompleteTexts = (): Record<`${'clear' | 'open' | 'close' | 'loading' | 'noOptions'}Text`, string> => ({
  clearText: t('ACTION.CLEAR'),
  openText: t('ACTION.OPEN'),
  closeText: t('ACTION.CLOSE'),
  loadingText: t('SHELL.LOADING'),
  noOptionsText: t('LIST.NO_MATCH'),
});
