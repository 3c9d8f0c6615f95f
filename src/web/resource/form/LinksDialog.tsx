import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { entityNamed } from '../../../contract/entities';
import type { EntityName } from '../../../generated/names';
import { t } from '../../i18n';
import { LoadFailure } from '../../ui/EmptyState';
import { Modal } from '../../ui/Modal';
import { toast } from '../../ui/toast';
import type { Shown } from '../kinds/kind';
import { nameOf } from '../record-name';
import { ActionDialog } from './ActionDialog';

interface LinksDialogProps<Name extends string> {
  of: EntityName;
  id: number;
  /** Its many-references. */
  names: Name[];
  title: string;
  save(links: Record<Name, number[]>): Promise<unknown>;
  onClose(): void;
}

/** Edits what a record lists. The record is read anew, since saving replaces the whole lists. */
export function LinksDialog<Name extends string>({
  of,
  id,
  names,
  title,
  save,
  onClose,
}: LinksDialogProps<Name>): ReactNode {
  const [entity, dataProvider] = [entityNamed(of), useDataProvider()];
  const {
    data: record,
    error,
    refetch,
  } = useQuery({
    queryKey: [of, 'opened', id],
    queryFn: async ({ signal }) => (await dataProvider.getOne<Shown>(of, { id, signal })).data,
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  if (!record)
    return (
      error && (
        <Modal title={title} onClose={onClose}>
          <LoadFailure error={error} retry={refetch} />
        </Modal>
      )
    );
  const name = nameOf(entity, record);
  return (
    <ActionDialog<Record<Name, number[]>>
      entity={entity}
      title={t('LIST.ACTION_ON', { action: title, name })}
      fields={entity.fields.filter((field) => names.includes(field.name as Name))}
      initial={record as unknown as Record<Name, number[]>}
      onClose={onClose}
      submit={async (links) => {
        await save(links);
        toast('success', t('RECORD.UPDATED', { name }));
      }}
    />
  );
}
