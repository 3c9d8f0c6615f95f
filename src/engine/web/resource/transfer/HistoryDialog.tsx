import { Button, DialogActions, DialogContent } from '@mui/material';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import type { Entity, Field } from '../../../contract/catalog';
import { api } from '../../data/product';
import { useAction } from '../../data/use-action';
import { labelOf, t } from '../../i18n';
import { EmptyState, LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { Modal } from '../../ui/Modal';
import { toast } from '../../ui/toast';
import { overridesOf } from '../customize';
import type { Shown } from '../kinds/kind';
import { nameOf } from '../record-name';
import { useRefresh } from '../use-refresh';
import { HistoryEntry } from './HistoryEntry';
import { noteIfLacking } from './optional-calls';
import './transfer.css';

interface HistoryDialogProps {
  entity: Entity;
  record: Shown;
  onClose(): void;
}

export default function HistoryDialog({ entity, record, onClose }: HistoryDialogProps): ReactNode {
  const [dataProvider, refresh] = [useDataProvider(), useRefresh()];
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [entity.name, 'history', record.id],
    initialPageParam: undefined as number | undefined,
    queryFn: async ({ pageParam: before, signal }) =>
      (await api.recordHistory(entity.name, record.id, { before }, { signal }).catch(noteIfLacking('history')))
        .response,
    getNextPageParam: ({ next }) => next,
    gcTime: 0,
  });
  const entries = data?.pages.flatMap((page) => page.entries);

  /** An update like any other: it is asked about, checked, recorded, and refused if the record has changed unseen. */
  const goBack = useAction(async (field: Field, value: unknown) => {
    const earlier = { [field.name]: value };
    const agreed = (await overridesOf(entity).beforeSave?.(earlier, record)) ?? earlier;
    if (!agreed) return;
    const values = { ...agreed, updatedAt: data?.pages[0]?.updatedAt };
    await dataProvider.update(entity.name, { id: record.id, data: values, previousData: record }).finally(refresh);
    toast('success', t('HISTORY.WENT_BACK', { field: labelOf(field.label) }));
  });

  return (
    <Modal title={t('LIST.ACTION_ON', { action: t('HISTORY.TITLE'), name: nameOf(entity, record) })} onClose={onClose}>
      <DialogContent tabIndex={0}>
        {error ? <LoadFailure error={error} retry={refetch} /> : !entries && <Loader />}
        {entries?.length === 0 && <EmptyState title={t('HISTORY.EMPTY')} />}
        {entries && entries.length > 0 && (
          <ol className="timeline">
            {entries.map((entry) => (
              <HistoryEntry
                key={entry.id}
                entity={entity}
                record={record}
                entry={entry}
                onGoBack={(field, value) => void goBack.run(field, value)}
              />
            ))}
          </ol>
        )}
        {hasNextPage && <Button onClick={() => void fetchNextPage()}>{t('HISTORY.EARLIER')}</Button>}
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
