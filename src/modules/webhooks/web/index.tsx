import { replaceWebhookSecret, resendDelivery, testWebhook } from 'haven-console/client';
import {
  confirm,
  customize,
  hasMessage,
  signal,
  t,
  toast,
  useSignal,
  type Feature,
  type Records,
} from 'haven-console/web';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';

type Webhook = Records['webhook'];

const SecretDialog = lazy(() => import('./SecretDialog'));

const newSecret = signal<string | undefined>(undefined);

const forgetSecret = (): void => newSecret.set(undefined);

function NewSecret(): ReactNode {
  const secret = useSignal(newSecret);
  // The next account in this tab must not see it.
  useEffect(() => forgetSecret, []);
  return <Suspense>{secret && <SecretDialog secret={secret} onClose={forgetSecret} />}</Suspense>;
}

function problemText(code: string): string {
  if (code.startsWith('HTTP 3')) return t('WEBHOOK.REDIRECTED', { code });
  if (code.startsWith('HTTP')) return t('WEBHOOK.ANSWERED', { code });
  return hasMessage(`WEBHOOK.PROBLEM.${code}`) ? t(`WEBHOOK.PROBLEM.${code}`) : t('WEBHOOK.UNREACHABLE', { code });
}

const Problem = ({ record: { lastError } }: { record: Pick<Webhook, 'lastError'> }): ReactNode =>
  lastError && <span style={{ color: 'var(--error)', whiteSpace: 'normal' }}>{problemText(lastError)}</span>;

const Payload = ({ record }: { record: Records['webhookDelivery'] }): ReactNode => (
  <pre style={{ margin: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
    {JSON.stringify(record.payload, null, 2)}
  </pre>
);

async function test({ id }: Webhook): Promise<void> {
  const { error } = (await testWebhook(id)).response;
  if (error) toast('error', problemText(error));
  else toast('success', t('WEBHOOK.TEST_ARRIVED'));
}

async function replaceSecret({ id, host }: Webhook): Promise<void> {
  const question = { title: `${t('WEBHOOK.REPLACE_SECRET')}?`, body: t('WEBHOOK.REPLACE_WARNING'), danger: true };
  if (await confirm({ ...question, name: host ?? undefined }))
    newSecret.set((await replaceWebhookSecret(id)).response.secret);
}

async function resend({ id }: Records['webhookDelivery']): Promise<void> {
  await resendDelivery(id);
  toast('success', t('WEBHOOK.RESENT'));
}

const permission = 'webhook.update';

const webhooks: Feature = {
  background: [NewSecret],
  customizations: [
    customize('webhook', {
      cells: { lastError: Problem },
      inputs: { events: lazy(() => import('./EventsInput')) },
      rowActions: [
        { label: 'WEBHOOK.TEST', permission, run: test },
        { label: 'WEBHOOK.REPLACE_SECRET', permission, run: replaceSecret },
      ],
      deleteWarning: 'WEBHOOK.DELETE_WARNING',
      afterSave({ secret }, previous) {
        if (secret) newSecret.set(secret);
        else if (!previous) toast('info', t('WEBHOOK.SECRET_LOST'));
      },
    }),
    customize('webhookDelivery', {
      cells: { lastError: Problem, payload: Payload },
      rowActions: [{ label: 'WEBHOOK.RESEND', permission, run: resend }],
      emptyHint: 'WEBHOOK.NO_DELIVERIES',
    }),
  ],
};

export default { webhooks };
