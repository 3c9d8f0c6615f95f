import { InputAdornment, TextField } from '@mui/material';
import { frameOf, t, useScreen, type InputProps, type Records } from 'haven-console/web';
import { useEffect, useState, type ReactNode } from 'react';
import { useEvent, useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { toDecimal, toMinorUnits } from './money';

/** A draft that the field's own check refuses. */
const NO_AMOUNT = '?';

const draftOf = (typed: string, currency: string): string =>
  typed.trim() && String(toMinorUnits(typed, currency) ?? NO_AMOUNT);

/** People type 19.99, and the form holds 1999. */
function AmountInput({ currency, ...props }: InputProps<string> & { currency: string }): ReactNode {
  const { value, onChange } = props;
  const [entry, setEntry] = useState({ typed: '', draft: '', currency });
  const shown = entry.draft === value ? entry.typed : value && toDecimal(Number(value), entry.currency);
  const change = (typed: string): void => {
    const draft = draftOf(typed, currency);
    setEntry({ typed, draft, currency });
    if (draft !== value) onChange(draft);
  };
  // In another currency, the same figure may be another number of minor units.
  const follow = useEvent(() => currency !== entry.currency && change(shown));
  useEffect(() => void follow(), [currency, follow]);
  const error =
    props.error && value === NO_AMOUNT
      ? t('BILLING.NOT_AN_AMOUNT', { example: toDecimal(1250, currency) })
      : props.error;
  return (
    <TextField
      {...frameOf({ ...props, error })}
      value={shown}
      autoComplete="off"
      onChange={({ target }) => change(target.value)}
      slotProps={{
        htmlInput: { inputMode: 'decimal' },
        input: { endAdornment: <InputAdornment position="end">{currency}</InputAdornment> },
      }}
    />
  );
}

export function PriceInput(props: InputProps<string>): ReactNode {
  const currency = useWatch({ name: 'currency' }) as string | null;
  const { onUnreadable, value } = props;
  // Such as in a bulk edit of plans in several currencies, where one figure would be a different price for each.
  const problem = value && !currency ? t('BILLING.NEEDS_CURRENCY') : undefined;
  const report = useEvent((text?: string) => onUnreadable?.(text));
  useEffect(() => report(problem), [report, problem]);
  return <AmountInput {...props} currency={currency ?? ''} />;
}

export function PaymentInput(props: InputProps<string>): ReactNode {
  const picked = useWatch({ name: 'invoiceId' }) as number | null | undefined;
  const id = useScreen().parent?.id ?? picked ?? undefined;
  const { data } = useGetOne<Records['invoice']>('invoice', { id }, { enabled: id !== undefined });
  return <AmountInput {...props} currency={data?.currency ?? ''} disabled={!data} />;
}
