import { Button, DialogActions, DialogContent } from '@mui/material';
import { ROLE } from 'haven-console/roles';
import {
  confirm,
  fetchOne,
  Modal,
  recordCall,
  ReferencesPicker,
  t,
  titleOf,
  toast,
  useAction,
  useCan,
  useRefresh,
  type Entity,
} from 'haven-console/web';
import type { ReactNode } from 'react';
import { userField, type User } from '../../../identity/web';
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
  // Read anew, and saved only if still so, since a colleague may have moved the user.
  async function change(userId: number, therapistId: number | null): Promise<void> {
    const user = (await fetchOne(entity, userId)) as User;
    const name = titleOf(entity, user);
    if (user.therapistId && user.therapistId !== therapist.id) {
      const from = titleOf(entity, { id: user.therapistId, ...user.therapist });
      if (!therapistId) return toast('info', t('THERAPIST.MOVED_MEANWHILE', { name, from }));
      const body = t('THERAPIST.MOVE_BODY', { from, to: titleOf(entity, therapist) });
      if (!(await confirm({ title: t('THERAPIST.MOVE_TITLE'), name, body }))) return;
    }
    await recordCall(entity, 'update', userId, { therapistId, updatedAt: user.updatedAt });
    toast('success', t('RECORD.UPDATED', { name }));
  }
  const assign = useAction(
    (userId: number, therapistId: number | null) => change(userId, therapistId).finally(refresh),
    {
      subjectOf: (userId) => userId,
    },
  );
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
        {mayAssign && !therapist.isBlocked && (
          <ReferencesPicker
            field={userField('therapistId')}
            label={t('THERAPIST.ASSIGN')}
            among={USERS}
            value={NOBODY}
            onChange={([userId]) => userId && void assign.run(userId, therapist.id)}
          />
        )}
        <AssignedUsers
          therapistId={therapist.id}
          onRemove={mayAssign ? (id) => void assign.run(id, null) : undefined}
        />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
