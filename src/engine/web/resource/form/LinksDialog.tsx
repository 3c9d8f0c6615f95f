import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import type { EntityName } from '../../../contract/generated';
import { isStale } from '../../data/api-error';
import { entityNamed } from '../../data/catalog';
import { t } from '../../i18n';
import { LoadFailure } from '../../ui/EmptyState';
import { Modal } from '../../ui/Modal';
import { toast } from '../../ui/toast';
import type { Shown } from '../kinds/kind';
import { nameOf } from '../record-name';
import { ActionDialog } from './ActionDialog';
import { mergeLinks } from './merge-links';

interface LinksDialogProps<Name extends string> {
  of: EntityName;
  id: number;
  /** Its many-references. */
  names: Name[];
  title: string;
  /** Replaces the lists, and is to be refused if the record is no longer as of `updatedAt`. */
  save(links: Record<Name, number[]>, updatedAt?: string): Promise<unknown>;
  onClose(): void;
}

const MAX_TRIES = 3;

const idsIn = (record: Shown, name: string): number[] => (record[name] ?? []) as number[];

/** Edits what a record lists. Only what was added and removed here is applied, so a colleague's changes stay. */
export function LinksDialog<Name extends string>({
  of,
  id,
  names,
  title,
  save,
  onClose,
}: LinksDialogProps<Name>): ReactNode {
  const [entity, dataProvider] = [entityNamed(of), useDataProvider()];
  const { data, error, refetch } = useQuery({
    queryKey: [of, 'opened', id],
    queryFn: async ({ signal }) => (await dataProvider.getOne<Shown>(of, { id, signal })).data,
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  // The changes are measured from what the form started with, whatever is fetched later.
  const [record, setRecord] = useState<Shown>();
  if (data && !record) setRecord(data);
  if (!record)
    return (
      error && (
        <Modal title={title} onClose={onClose}>
          <LoadFailure error={error} retry={refetch} />
        </Modal>
      )
    );
  const name = nameOf(entity, record);
  const apply = async (mine: Record<Name, number[]>, tries = 1): Promise<unknown> => {
    const { data: current } = await dataProvider.getOne<Shown>(of, { id });
    const merged = names.map((key) => [key, mergeLinks(idsIn(record, key), mine[key], idsIn(current, key))]);
    return save(Object.fromEntries(merged) as Record<Name, number[]>, current.updatedAt as string | undefined).catch(
      (refusal: unknown) => {
        if (!isStale(refusal) || tries === MAX_TRIES) throw refusal;
        return apply(mine, tries + 1);
      },
    );
  };
  return (
    <ActionDialog<Record<Name, number[]>>
      entity={entity}
      title={t('LIST.ACTION_ON', { action: title, name })}
      fields={entity.fields.filter((field) => names.includes(field.name as Name))}
      initial={record as unknown as Record<Name, number[]>}
      onClose={onClose}
      submit={async (links) => {
        await apply(links);
        toast('success', t('RECORD.UPDATED', { name }));
      }}
    />
  );
}
