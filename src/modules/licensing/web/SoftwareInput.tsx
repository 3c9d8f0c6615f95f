import { Alert } from '@mui/material';
import { ReferencePicker, t, useCan, useScreen, type InputProps } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { Records } from '../../../generated/names';

/** A license may be made ahead of the assignment, but no machine can use it until then. */
export default function SoftwareInput(props: InputProps<number[]>): ReactNode {
  const [{ parent }, can] = [useScreen(), useCan()];
  const picked = useWatch({ name: 'clientId' }) as number[] | undefined;
  const id = parent?.id ?? picked?.[0];
  const client = useGetOne<Records['client']>(
    'client',
    { id },
    { enabled: id !== undefined && can('client.read') },
  ).data;
  const isUnassigned = props.value.some((softwareId) => client?.softwareIds?.includes(softwareId) === false);
  return (
    <>
      <ReferencePicker {...props} multiple={false} />
      {isUnassigned && <Alert severity="warning">{t('LICENSE.NOT_ASSIGNED', { name: client?.name })}</Alert>}
    </>
  );
}
