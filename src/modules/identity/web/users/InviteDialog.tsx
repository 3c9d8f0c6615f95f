import { Box, DialogContent, Typography } from '@mui/material';
import { sendInvitation, type SendInvitationBody } from 'haven-console/client';
import {
  draftOf,
  editors,
  entityNamed,
  features,
  FormActions,
  inputOf,
  labelOf,
  language,
  Modal,
  t,
  toast,
  useCan,
  useGateForm,
  valueOf,
  type Field,
} from 'haven-console/web';
import { createElement, Suspense, useState, type ReactNode } from 'react';
import { email } from '../session/checks';
import { userField } from './cells';

const described = (name: string): { field: Field; label: string } => ({
  field: userField(name),
  label: labelOf(userField(name).label),
});

export default function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const [added, setAdded] = useState<Record<string, unknown>>({});
  const can = useCan();
  const addedFields = features
    .flatMap(({ users }) => users?.invitationFields ?? [])
    .map(userField)
    .filter(({ writePermission }) => can(writePermission));
  const [mailLanguage, setMailLanguage] = useState<unknown>(language.get());
  const form = useGateForm({ email: email('VALIDATION.REQ_EMAIL') }, async (values) => {
    const invitation = {
      email: values.email.trim(),
      language: mailLanguage || undefined,
      ...Object.fromEntries(
        addedFields.flatMap((field) => (field.name in added ? [[field.name, valueOf(field, added[field.name])]] : [])),
      ),
    };
    await sendInvitation(invitation as SendInvitationBody);
    toast('success', t('USER.INVITE_DONE', { email: invitation.email }));
    onClose();
  });

  return (
    <Modal title={t('USER.INVITE_TITLE')} unsaved={Boolean(form.values.email)} onClose={onClose}>
      <Box component="form" noValidate onSubmit={form.onSubmit} sx={{ display: 'contents' }}>
        <DialogContent sx={{ display: 'grid', alignContent: 'start', gap: 2.25, pt: 0 }}>
          <Typography color="textSecondary">{t('USER.INVITE_INTRO')}</Typography>
          <editors.email.Input {...described('email')} {...form.bind('email')} autoFocus />
          <editors.enum.Input {...described('language')} value={mailLanguage} onChange={setMailLanguage} />
          {addedFields.map((field) => (
            <Suspense key={field.name}>
              {createElement(inputOf(entityNamed('user'), field), {
                ...described(field.name),
                value: added[field.name] ?? draftOf(field, undefined),
                onChange: (draft) => setAdded({ ...added, [field.name]: draft }),
              })}
            </Suspense>
          ))}
        </DialogContent>
        <FormActions submitLabel={t('USER.INVITE_SEND')} disabled={form.isSubmitting} onAbort={onClose} />
      </Box>
    </Modal>
  );
}
