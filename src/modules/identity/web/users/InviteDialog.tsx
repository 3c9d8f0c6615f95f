import { sendInvitation, type SendInvitationBody } from 'haven-console/client';
import { ActionDialog, entityNamed, features, language, t, toast, useCan } from 'haven-console/web';
import type { ReactNode } from 'react';
import { userField } from './cells';

async function invite(values: Record<string, unknown>): Promise<void> {
  const email = String(values.email).trim();
  const given = Object.entries(values).filter(([, value]) => value !== null);
  await sendInvitation({ ...Object.fromEntries(given), email } as SendInvitationBody);
  toast('success', t('USER.INVITE_DONE', { email }));
}

export default function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const can = useCan();
  const added = features
    .flatMap(({ users }) => users?.invitationFields ?? [])
    .map(userField)
    .filter(({ writePermission }) => can(writePermission));
  return (
    <ActionDialog<Record<string, unknown>>
      entity={entityNamed('user')}
      title={t('USER.INVITE_TITLE')}
      hint={t('USER.INVITE_INTRO')}
      fields={[userField('email'), userField('language'), ...added]}
      initial={{ language: language.get() }}
      submitLabel={t('USER.INVITE_SEND')}
      submit={invite}
      onClose={onClose}
    />
  );
}
