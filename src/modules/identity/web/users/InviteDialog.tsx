import { Box, DialogContent, Typography } from '@mui/material';
import { sendInvitation, type SendInvitationBody } from 'haven-console/client';
import { editors, FormActions, labelOf, language, Modal, t, toast, useCan, useGateForm, type Field } from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { email } from '../session/checks';
import { userField } from './cells';
import { TherapistInput } from './inputs';

const described = (name: string): { field: Field; label: string } => ({
  field: userField(name),
  label: labelOf(userField(name).label),
});

export default function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const [therapistIds, setTherapistIds] = useState<number[]>([]);
  const [mailLanguage, setMailLanguage] = useState<unknown>(language.get());
  const form = useGateForm({ email: email('VALIDATION.REQ_EMAIL') }, async (values) => {
    const invitation = {
      email: values.email.trim(),
      language: mailLanguage || undefined,
      therapistId: therapistIds[0],
    };
    await sendInvitation(invitation as SendInvitationBody);
    toast('success', t('USER.INVITE_DONE', { email: invitation.email }));
    onClose();
  });
  const mayAssign = useCan()('administrator');
  return (
    <Modal title={t('USER.INVITE_TITLE')} unsaved={Boolean(form.values.email)} onClose={onClose}>
      <Box component="form" noValidate onSubmit={form.onSubmit} sx={{ display: 'contents' }}>
        <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 2.25, pt: 0 }}>
          <Typography color="textSecondary">{t('USER.INVITE_INTRO')}</Typography>
          <editors.email.Input {...described('email')} {...form.bind('email')} autoFocus />
          <editors.enum.Input {...described('language')} value={mailLanguage} onChange={setMailLanguage} />
          {mayAssign && (
            <TherapistInput {...described('therapistId')} value={therapistIds} onChange={setTherapistIds} />
          )}
        </DialogContent>
        <FormActions submitLabel={t('USER.INVITE_SEND')} disabled={form.isSubmitting} onAbort={onClose} />
      </Box>
    </Modal>
  );
}
