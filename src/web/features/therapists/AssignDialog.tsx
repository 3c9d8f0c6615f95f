import { Button, DialogActions, DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import { titleOf, type Entity } from '../../../contract/catalog';
import { ROLE } from '../../../contract/roles';
import { toastError } from '../../data/errors';
import { recordCall } from '../../data/records';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { ReferencePicker } from '../../resource/kinds/reference';
import { useRefresh } from '../../resource/use-refresh';
import { Modal } from '../../ui/Modal';
import { toast } from '../../ui/toast';
import type { User } from '../users/actions';
import { userField } from '../users/cells';
import { AssignedUsers } from './AssignedUsers';

const USERS = { roleId: ROLE.user };
const NOBODY: number[] = [];

interface AssignDialogProps {
  entity: Entity;
  record: User;
  onClose(): void;
}

export default function AssignDialog({ entity, record: therapist, onClose }: AssignDialogProps): ReactNode {
  const [mayAssign, refresh] = [useCan()('administrator'), useRefresh()];
  const assign = (userId: number, therapistId: number | null): void =>
    void recordCall(entity, 'update', userId, { therapistId })
      .then((user) => toast('success', t('RECORD.UPDATED', { name: titleOf(entity, user ?? { id: userId }) })))
      .catch(toastError)
      .finally(refresh);
  return (
    <Modal title={t('THERAPIST.USERS_OF', { name: titleOf(entity, therapist) })} width="md" onClose={onClose}>
      <DialogContent
        sx={{
          display: 'grid',
          gap: 2,
          alignContent: 'start',
          gridTemplateColumns: 'minmax(0, 1fr)',
          pt: '8px !important',
        }}
      >
        {mayAssign && (
          <ReferencePicker
            field={userField('therapistId')}
            label={t('THERAPIST.ASSIGN')}
            multiple
            among={USERS}
            value={NOBODY}
            onChange={([userId]) => userId && assign(userId, therapist.id)}
          />
        )}
        <AssignedUsers therapistId={therapist.id} onRemove={mayAssign ? (id) => assign(id, null) : undefined} />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
