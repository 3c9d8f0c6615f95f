import { Button, DialogActions, DialogContent } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Suspense, type ReactNode } from 'react';
import { RecordContextProvider, useDataProvider } from 'react-admin';
import { translationFields } from '../../../contract/translations';
import { labelOf, t } from '../../i18n';
import { LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { Modal } from '../../ui/Modal';
import { overridesOf } from '../customize';
import { followingRecord } from '../follow';
import type { Shown } from '../kinds/kind';
import { useListedCopy } from '../list/use-listed-copy';
import { nameOf } from '../record-name';
import { useMay, useScreen } from '../screen';
import { UsedBy } from '../usage/UsedBy';
import { RecordDetails } from './RecordDetails';
import { RecordForm } from './RecordForm';
import { copyOf } from './copy';

/** A record's details, its form, or the form of its copy. Without an id, the form of a new one. */
export default function RecordDialog({ id, mode }: { id?: number; mode: 'details' | 'form' | 'copy' }): ReactNode {
  const { entity, base, open } = useScreen();
  const [may, dataProvider] = [useMay(entity), useDataProvider()];
  // Always read anew: the list's copy may be old, and opening a record can be an event.
  const {
    data: read,
    error,
    refetch,
  } = useQuery({
    queryKey: [entity.name, 'opened', id, mode],
    queryFn: async ({ signal }) => {
      const { data } = await dataProvider.getOne<Shown>(entity.name, { id: id as number, signal });
      return mode === 'copy' ? (copyOf(entity, data) as Shown) : data;
    },
    enabled: id !== undefined,
    meta: mode === 'details' ? followingRecord(entity.name) : undefined,
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: mode === 'details',
  });
  const listedCopy = useListedCopy(mode === 'form' ? id : undefined, read, error);
  const record = listedCopy ?? read;
  const close = (): void => open(base);
  const isNew = id === undefined || mode === 'copy';
  const name = record && !isNew ? nameOf(entity, record) : labelOf(entity.singular);
  const width = overridesOf(entity).dialogWidth ?? (translationFields(entity).length > 0 ? 'md' : undefined);
  const isEditable = !record || mode === 'copy' || (overridesOf(entity).isEditable?.(record) ?? true);

  if (mode !== 'details' && isEditable && (record || id === undefined)) {
    return (
      <Modal title={t(isNew ? 'RECORD.CREATE_TITLE' : 'RECORD.EDIT_TITLE', { name })} width={width} onClose={close}>
        <RecordForm
          key={listedCopy ? 'listed' : 'read'}
          record={isNew ? undefined : record}
          template={record}
          onClose={close}
        />
      </Modal>
    );
  }
  const Details = overridesOf(entity).Details ?? RecordDetails;
  return (
    <Modal title={name} width={width} onClose={close}>
      <DialogContent tabIndex={0}>
        <Suspense fallback={<Loader />}>
          {record ? (
            <RecordContextProvider value={record}>
              <Details entity={entity} record={record} />
              <UsedBy entity={entity} record={record} />
            </RecordContextProvider>
          ) : error ? (
            <LoadFailure error={error} retry={refetch} />
          ) : (
            <Loader />
          )}
        </Suspense>
      </DialogContent>
      <DialogActions>
        <Button onClick={close}>{t('ACTION.CLOSE')}</Button>
        {record && isEditable && may('update') && (
          <Button variant="contained" onClick={() => open(`${base}/edit/${id}`)}>
            {t('ACTION.EDIT')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
