import { Alert } from '@mui/material';
import { ReferencePicker, t, useCan, useScreen, type InputProps, type Records } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';

/** A license may be made ahead of the assignment, but no machine can use it until then. */
export default function SoftwareInput(props: InputProps<number | null>): ReactNode {
  const [{ parent }, can] = [useScreen(), useCan()];
  const picked = useWatch({ name: 'clientId' }) as number | null | undefined;
  const id = parent?.id ?? picked ?? undefined;
  const client = useGetOne<Records['client']>(
    'client',
    { id },
    { enabled: id !== undefined && can('client.read') },
  ).data;
  const isUnassigned = props.value !== null && client?.softwareIds?.includes(props.value) === false;
  return (
    <>
      <ReferencePicker {...props} />
      {isUnassigned && <Alert severity="warning">{t('LICENSE.NOT_ASSIGNED', { name: client?.name })}</Alert>}
    </>
  );
}
