import { DialogContent, TextField, Typography } from '@mui/material';
import type { SecondFactors } from 'haven-console/client';
import {
  ApiError,
  asTyped,
  entityNamed,
  findField,
  FormActions,
  issueText,
  Modal,
  PhoneInput,
  t,
  toastError,
  useAction,
  type Field,
} from 'haven-console/web';
import { useState, type ReactNode, type SyntheticEvent } from 'react';

const CODE = { label: 'VERIFY.CODE', autoComplete: 'one-time-code', inputMode: 'numeric', maxLength: 7 } as const;

/** What a prompt can ask for, by the name that the call gives it. */
const INPUTS = {
  devicename: { label: 'FACTORS.KEY_NAME', autoComplete: 'off', maxLength: 40 },
  phoneNumber: { label: 'FACTORS.PHONE' },
  password: { label: 'LOGIN.PASSWORD', autoComplete: 'current-password', maxLength: 255 },
  otp: CODE,
  smsOtp: CODE,
};

type Values = Record<keyof typeof INPUTS, string>;

/** One step of changing a factor. It leads to the next step, or to the factors as they now are. */
export interface Prompt {
  title: string;
  body: string;
  illustration?: ReactNode;
  /** The inputs, with what they hold at first. */
  asks: Partial<Values>;
  submit(values: Values): Promise<Prompt | SecondFactors>;
}

const PHONE = findField(entityNamed('user'), 'phoneNumber') as Field;

interface PromptDialogProps {
  prompt: Prompt;
  onDone(next: Prompt | SecondFactors): void;
  onClose(): void;
}

export function PromptDialog({ prompt, onDone, onClose }: PromptDialogProps): ReactNode {
  const [values, setValues] = useState(prompt.asks as Values);
  const [refused, setRefused] = useState<{ param?: string; text: string }>();
  const names = Object.keys(prompt.asks) as (keyof Values)[];

  function explain(error: unknown): void {
    const issue = error instanceof ApiError ? error.issues.find(({ param }) => param && param in values) : undefined;
    if (issue) setRefused({ param: issue.param, text: issueText(issue) });
    else toastError(error);
  }

  const { run, isPending: isSubmitting } = useAction(async () => onDone(await prompt.submit(values)), {
    onError: explain,
  });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    void run();
  }

  function input(name: keyof Values, index: number): ReactNode {
    const { label, ...htmlInput } = INPUTS[name];
    const shared = { label: t(label), value: values[name], autoFocus: index === 0 };
    const error = refused?.param === name ? refused.text : undefined;
    const change = (value: string): void => {
      if (isSubmitting) return;
      setValues({ ...values, [name]: value });
      setRefused(undefined);
    };
    if (name === 'phoneNumber')
      return <PhoneInput key={name} {...shared} field={PHONE} error={error} onChange={change} />;
    return (
      <TextField
        key={name}
        {...shared}
        type={name === 'password' ? 'password' : 'text'}
        error={Boolean(error)}
        helperText={error}
        slotProps={{ htmlInput }}
        onChange={({ target }) => change(INPUTS[name] === CODE ? asTyped(target.value) : target.value)}
      />
    );
  }

  return (
    <Modal
      title={prompt.title}
      width="xs"
      unsaved={names.some((name) => values[name] !== prompt.asks[name])}
      onClose={onClose}
    >
      <form noValidate onSubmit={submit} style={{ display: 'contents' }}>
        <DialogContent sx={{ display: 'grid', alignContent: 'start', gridAutoRows: 'max-content', gap: 2.5, pt: 0 }}>
          <Typography color="textSecondary">{prompt.body}</Typography>
          {prompt.illustration}
          {names.map(input)}
        </DialogContent>
        <FormActions
          submitLabel={t('ACTION.OK')}
          disabled={isSubmitting || names.some((name) => !values[name].trim())}
          onAbort={onClose}
        />
      </form>
    </Modal>
  );
}
