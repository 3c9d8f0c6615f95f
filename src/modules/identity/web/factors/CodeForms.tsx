import { sendSignInSms, signInWithCode, signInWithSms, type Credential } from 'haven-console/client';
import { ANONYMOUS, asTyped, GateField, t, useAction, useGateForm, type Check } from 'haven-console/gate';
import { useEffect, useState, type ReactNode } from 'react';
import { CODE_LENGTH, type Method } from '../../contract/factors';
import { gateway } from '../session/gateway';
import { noteSmsSent, smsSentAt, type Challenge } from './challenge';
import { explain, verify } from './verify';
import '../session/notice.css';

const RESEND_MS = 60_000;

const sixCharacters: Check = (code) => (code.length === CODE_LENGTH ? undefined : 'VALIDATION.2FA_RANGE');
const recoveryCode: Check = (code) => (code.length > 1 ? undefined : 'VALIDATION.REQUIRED');

interface CodeFormProps {
  method: Method;
  send(code: string): Promise<{ response: Credential }>;
  disabled?: boolean;
  children?: ReactNode;
}

function CodeForm({ method, send, disabled, children }: CodeFormProps): ReactNode {
  const isRecovery = method === 'recovery';
  const form = useGateForm({ code: isRecovery ? recoveryCode : sixCharacters }, async ({ code }) => {
    await verify(method, () => send(code));
    form.clear();
  });
  const bound = form.bind('code');
  return (
    <form noValidate onSubmit={form.onSubmit}>
      <GateField
        label={t(isRecovery ? 'VERIFY.RECOVERY_CODE' : 'VERIFY.CODE')}
        inputMode={isRecovery ? 'text' : 'numeric'}
        autoComplete={isRecovery ? 'off' : 'one-time-code'}
        autoCapitalize="none"
        spellCheck={false}
        autoFocus
        {...bound}
        // An error for leaving it empty would move the links below from under the pointer.
        error={bound.value ? bound.error : undefined}
        onChange={(typed) => bound.onChange(asTyped(typed).replace(/\s/g, ''))}
      />
      <button className="gate-button" disabled={disabled || !form.isValid || form.isSubmitting}>
        {t('VERIFY.SUBMIT')}
      </button>
      {children}
    </form>
  );
}

export function OtpForm({ token }: Challenge): ReactNode {
  return <CodeForm method="otp" send={(otp) => signInWithCode({ challengeToken: token, otp }, gateway(), ANONYMOUS)} />;
}

export function RecoveryForm({ token }: Challenge): ReactNode {
  return (
    <CodeForm
      method="recovery"
      send={(recovery) => signInWithCode({ challengeToken: token, recovery }, gateway(), ANONYMOUS)}
    />
  );
}

/** Counts down by the clock, since a phone stops timers while its owner reads the message. */
function useSecondsUntil(deadline: number): number {
  const [, redraw] = useState(0);
  const seconds = Math.max(0, Math.ceil(Math.min(deadline - Date.now(), RESEND_MS) / 1000));
  const isRunning = seconds > 0;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => redraw(Date.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return seconds;
}

/** A new code ends the last, so only the first visit sends one unasked. */
export function SmsForm({ token }: Challenge): ReactNode {
  const [sentAt, setSentAt] = useState(smsSentAt);
  const seconds = useSecondsUntil(sentAt ? sentAt + RESEND_MS : 0);
  const {
    run: request,
    isPending,
    error,
  } = useAction(
    async () => {
      // Noted first, since the page may be reloaded before the answer comes.
      noteSmsSent(Date.now());
      await sendSignInSms({ token }, gateway(), ANONYMOUS);
      setSentAt(smsSentAt());
    },
    {
      onError(failure) {
        noteSmsSent(sentAt);
        explain('sms', failure);
      },
    },
  );
  useEffect(() => void (smsSentAt() || request()), [request]);
  return (
    <CodeForm method="sms" disabled={!sentAt} send={(smsOtp) => signInWithSms({ smsOtp, token }, gateway(), ANONYMOUS)}>
      {Boolean(error) && !sentAt && <p className="gate-notice">{t('VERIFY.NOT_SENT')}</p>}
      <button
        type="button"
        className="gate-button quiet"
        disabled={seconds > 0 || isPending}
        onClick={() => void request()}
      >
        {seconds > 0 ? t('VERIFY.RESEND_IN', { seconds }) : t('VERIFY.RESEND')}
      </button>
    </CodeForm>
  );
}
