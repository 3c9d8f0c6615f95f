import {
  Badge,
  customize,
  DialogButton,
  formatDay,
  serverNow,
  showValue,
  t,
  useCan,
  useScreen,
  type CellProps,
  type Feature,
  type Records,
} from 'haven-console/web';
import { lazy, type ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { clientActions } from './actions';
import { createClientUser } from './create-user';

type Cell = CellProps<Records['client']>;

const AssignDialog = lazy(() => import('./AssignDialog'));

/** A list is often on show to others, so there the key is cut to its end. */
const Key = ({ record: { apiKey }, full }: Cell): ReactNode =>
  apiKey && <code>{full ? apiKey : `••••${apiKey.slice(-4)}`}</code>;

function KeyExpiry(props: Cell): ReactNode {
  const at = props.record.apiKeyExpiresAt;
  if (!at || props.full) return showValue(props);
  return Date.parse(at) <= serverNow() ? <Badge color="error">{t('CLIENT.KEY_EXPIRED')}</Badge> : formatDay(at);
}

function AssignSoftware(): ReactNode {
  const [{ parent }, can] = [useScreen(), useCan()];
  if (!parent || !can('client.update')) return null;
  return (
    <DialogButton label={t('CLIENT.ASSIGN')} variant="contained">
      {(close) => <AssignDialog clientId={parent.id} onClose={close} />}
    </DialogButton>
  );
}

function AssignedSubmodules(): ReactNode {
  const [{ parent }, can] = [useScreen(), useCan()];
  const { data } = useGetOne<Records['client']>(
    'client',
    { id: parent?.id },
    { enabled: Boolean(parent) && can('client.read') },
  );
  const names = data?.submodules?.map(({ name }) => name).join(', ');
  return names && <p className="muted">{t('CLIENT.SUBMODULES', { names })}</p>;
}

export const clients: Feature = {
  customizations: [
    customize('user', { createUnderParent: createClientUser }),
    customize('client', {
      cells: {
        apiKey: Key,
        apiKeyExpiresAt: KeyExpiry,
        isFreeze: (props) =>
          props.record.isFreeze ? <Badge color="info">{t('CLIENT.FROZEN')}</Badge> : showValue(props),
      },
      inputs: { submoduleIds: lazy(() => import('./SubmodulesInput')) },
      rowActions: clientActions,
    }),
    customize('software', { listActions: [AssignSoftware], AboveList: AssignedSubmodules }),
  ],
};
