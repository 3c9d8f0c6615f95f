import { Button, DialogActions, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { entryLinks, shareEntry } from 'haven-console/client';
import {
  entityNamed,
  FieldInput,
  following,
  FormContent,
  FormFrame,
  LoadFailure,
  Modal,
  serverNow,
  t,
  useActionForm,
  useGuardedClose,
  type Field,
  type Label,
} from 'haven-console/web';
import type { ReactNode } from 'react';
import { SharedLinkCard } from './SharedLinkCard';

const WEEK_MS = 7 * 24 * 3600 * 1000;

interface ShareProps {
  record: { id: number };
  onClose(): void;
}

const worded = (key: string): Label => ({ en: t(key), ru: t(key) });

function NewLink({ entryId, onMade }: { entryId: number; onMade(): Promise<unknown> }): ReactNode {
  const fields: Field[] = [
    { name: 'expiryTime', kind: 'dateTime', label: worded('SHARE.EXPIRY'), required: true },
    {
      name: 'notes',
      kind: 'longText',
      label: worded('SHARED.NOTES'),
      help: worded('SHARE.NOTES_HINT'),
      maxLength: 500,
    },
  ];
  const { form, action } = useActionForm<{ expiryTime: string; notes: string }>({
    fields,
    initial: { expiryTime: new Date(serverNow() + WEEK_MS).toISOString() },
    async submit(values) {
      await shareEntry(entryId, values);
      await onMade();
    },
  });
  return (
    <FormFrame form={form} action={action}>
      {fields.map((field) => (
        <FieldInput key={field.name} entity={entityNamed('journalEntry')} field={field} />
      ))}
      <Button type="submit" variant="contained" disabled={action.isPending} sx={{ justifySelf: 'end' }}>
        {t('SHARE.CREATE')}
      </Button>
    </FormFrame>
  );
}

function Sharing({ record: { id }, onClose }: ShareProps): ReactNode {
  const links = useQuery({
    queryKey: ['sharedLinks', id],
    queryFn: async ({ signal }) => (await entryLinks(id, { signal })).response,
    meta: following('journalEntry', 'user'),
  });
  return (
    <>
      <FormContent>
        <Typography color="textSecondary">{t('SHARE.HINT')}</Typography>
        <NewLink entryId={id} onMade={links.refetch} />
        {links.error && <LoadFailure error={links.error} retry={links.refetch} />}
        {links.data?.map((link) => (
          <SharedLinkCard key={link.id} entryId={id} link={link} onChanged={links.refetch} />
        ))}
      </FormContent>
      <DialogActions>
        <Button onClick={useGuardedClose(onClose)}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </>
  );
}

export default function ShareDialog(props: ShareProps): ReactNode {
  return (
    <Modal title={t('SHARE.TITLE')} onClose={props.onClose}>
      <Sharing {...props} />
    </Modal>
  );
}
