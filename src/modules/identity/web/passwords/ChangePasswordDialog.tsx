import { DialogContent } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { DEFAULT_ITERATIONS, FormActions, GateField, Modal, session, t } from 'haven-console/web';
import type { ReactNode } from 'react';
import { iterationsOf } from '../session/sign-in';
import { NewPasswordFields } from './NewPasswordFields';
import { useChangePassword } from './use-change-password';

function ChangePasswordForm({ currentCount, onClose }: { currentCount: number; onClose(): void }): ReactNode {
  const form = useChangePassword(currentCount, onClose);
  return (
    <Modal title={t('LOGIN.CHANGE_PASSWORD')} width="xs" unsaved={Boolean(form.values.password)} onClose={onClose}>
      <form noValidate onSubmit={form.onSubmit} style={{ display: 'contents' }}>
        <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 2, pt: 0 }}>
          <input hidden readOnly autoComplete="username" value={session.get()?.user.email} />
          <GateField
            autoFocus
            label={t('PASSWORD.CURRENT')}
            type="password"
            autoComplete="current-password"
            {...form.bind('oldPassword')}
          />
          <GateField label={t('PASSWORD.CURRENT_COUNT')} inputMode="numeric" {...form.bind('oldCount')} />
          <NewPasswordFields inOrder label={t('PASSWORD.NEW')} bind={form.bind} />
          <GateField
            label={t('PASSWORD.NEW_COUNT')}
            inputMode="numeric"
            help={t('PASSWORD.COUNT_HELP')}
            {...form.bind('count')}
          />
        </DialogContent>
        <FormActions submitLabel={t('ACTION.SUBMIT')} disabled={!form.isValid || form.isSubmitting} onAbort={onClose} />
      </form>
    </Modal>
  );
}

/** Nobody is expected to remember their iteration count, so it is filled in. */
export default function ChangePasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const email = session.get()?.user.email ?? '';
  const { data = DEFAULT_ITERATIONS, isPending } = useQuery({
    queryKey: ['iterations', email],
    queryFn: () => iterationsOf(email),
  });
  return !isPending && <ChangePasswordForm currentCount={data} onClose={onClose} />;
}
