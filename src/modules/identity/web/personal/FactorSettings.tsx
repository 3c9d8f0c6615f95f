import { Button, TextField, Typography } from '@mui/material';
import { chooseDefaultMethod, type ChooseDefaultMethodBody, type SecondFactors } from 'haven-console/client';
import { loadRights, renewSession, t, toast, toastError, toasts, useAction } from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { FACTORS, METHOD } from '../../contract/factors';
import { FactorRow, KeyRow } from './FactorRows';
import { PromptDialog, type Prompt } from './PromptDialog';
import { RecoveryCodes } from './RecoveryCodes';
import * as prompts from './prompts';

export function FactorSettings({ opened }: { opened: SecondFactors }): ReactNode {
  const [factors, setFactors] = useState(opened);
  const [prompt, setPrompt] = useState<Prompt>();
  const { activeAuth: on, devices, phoneNumber, recoveryCodes, recoveryCodesLeft } = factors;
  const active = FACTORS.filter((factor) => on[factor]);

  function proceed(next: Prompt | SecondFactors): void {
    if ('submit' in next) return setPrompt(next);
    setPrompt(undefined);
    setFactors(next);
    // On a phone a toast would cover the warning above new codes, which tell of the success themselves.
    if (next.recoveryCodes) toasts.set([]);
    else toast('success', t('FACTORS.SAVED'));
    // A first factor may be what the account's rights were waiting for.
    Promise.all([renewSession(), loadRights()]).catch(() => undefined);
  }

  const ask = (make: () => Prompt) => (): void => {
    try {
      setPrompt(make());
    } catch (error) {
      toastError(error);
    }
  };
  const action = (label: string, make: () => Prompt): ReactNode => (
    <Button size="small" variant="outlined" onClick={ask(make)}>
      {t(label)}
    </Button>
  );
  const toggle = (isOn: boolean, enable: () => Prompt, disable: () => Prompt): ReactNode =>
    isOn ? action('FACTORS.DISABLE', disable) : action('FACTORS.ENABLE', enable);
  const choose = useAction(async (method: string) =>
    proceed((await chooseDefaultMethod({ defaultAuthMethod: Number(method) } as ChooseDefaultMethodBody)).response),
  );

  return (
    <>
      <Typography color="textSecondary" sx={{ mt: -1, mb: 2 }}>
        {t(factors.required ? 'FACTORS.INTRO_REQUIRED' : 'FACTORS.INTRO')}
      </Typography>
      <FactorRow
        title={t('METHOD.otp')}
        hint={t('FACTORS.OTP_HINT')}
        isOn={on.otp}
        actions={toggle(on.otp, prompts.enableOtp, prompts.disableOtp)}
      />
      <FactorRow
        title={t('METHOD.sms')}
        hint={on.sms ? t('FACTORS.SMS_TO', { phone: phoneNumber ?? '' }) : t('FACTORS.SMS_HINT')}
        isOn={on.sms}
        actions={
          <>
            {on.sms && action('FACTORS.CHANGE_NUMBER', prompts.enableSms)}
            {toggle(on.sms, prompts.enableSms, prompts.disableSms)}
          </>
        }
      />
      <FactorRow
        title={t('METHOD.u2f')}
        hint={t('FACTORS.KEYS_HINT')}
        isOn={on.u2f}
        actions={
          <>
            {action('FACTORS.ADD_KEY', prompts.addKey)}
            {devices.length > 0 && toggle(on.u2f, prompts.enableKeys, prompts.disableKeys)}
          </>
        }
      >
        {devices.map((device) => (
          <KeyRow
            key={device.id}
            device={device}
            onRename={ask(() => prompts.renameKey(device))}
            onDelete={ask(() => prompts.deleteKey(device))}
          />
        ))}
      </FactorRow>
      {active.length > 0 && (
        <>
          <FactorRow
            title={t('FACTORS.CODES')}
            hint={t('FACTORS.CODES_LEFT', { count: recoveryCodesLeft })}
            actions={action('FACTORS.REGENERATE', prompts.regenerateCodes)}
          />
          <TextField
            select
            label={t('FACTORS.DEFAULT')}
            value={factors.defaultAuthMethod}
            slotProps={{ select: { native: true } }}
            sx={{ mt: 1 }}
            onChange={({ target }) => void choose.run(target.value)}
          >
            {active.map((factor) => (
              <option key={factor} value={METHOD[factor]}>
                {t(`METHOD.${factor}`)}
              </option>
            ))}
          </TextField>
        </>
      )}
      {prompt && (
        <PromptDialog key={prompt.title} prompt={prompt} onDone={proceed} onClose={() => setPrompt(undefined)} />
      )}
      {recoveryCodes && (
        <RecoveryCodes codes={recoveryCodes} onClose={() => setFactors({ ...factors, recoveryCodes: undefined })} />
      )}
    </>
  );
}
