/** Money that is stored as an integer, with its currency in another field. */
import { InputAdornment, TextField } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useEvent } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { checkAmount } from '../../../contract/kinds/money';
import { toDecimal, toMinorUnits } from '../../../contract/money';
import { issueText } from '../../data/errors';
import { t } from '../../i18n';
import type { InputProps } from './kind';
import { notAnAmount } from './money';
import { frameOf } from './text-field';

/** A draft that the field's own check refuses. */
const NO_AMOUNT = '?';

const draftOf = (typed: string, currency: string): string =>
  typed.trim() && String(toMinorUnits(typed, currency) ?? NO_AMOUNT);

/** The field's own message would name a limit in minor units. */
function errorOf({ field, value, error }: InputProps<string>, currency: string): string | undefined {
  if (!error || !value || !currency) return error;
  if (value === NO_AMOUNT) return notAnAmount(currency);
  const checked = checkAmount(Number(value), currency, field);
  return 'issue' in checked ? issueText(checked.issue) : error;
}

/** People type 19.99, and the form holds 1999. */
export function AmountInput({ currency, ...props }: InputProps<string> & { currency: string }): ReactNode {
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
  return (
    <TextField
      {...frameOf({ ...props, error: errorOf(props, currency) })}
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

export function AmountBesideCurrency(props: InputProps<string>): ReactNode {
  const { field, record, value, onUnreadable } = props;
  const name = field.currencyField ?? '';
  const inForm = useWatch({ name }) as string | null | undefined;
  const currency = inForm === undefined ? (record?.[name] as string | undefined) : inForm;
  // Such as in a bulk edit of rows in several currencies, where one figure would be a different price for each.
  const problem = value && !currency ? t('VALIDATION.NEEDS_CURRENCY') : undefined;
  const report = useEvent((text?: string) => onUnreadable?.(text));
  useEffect(() => report(problem), [report, problem]);
  return <AmountInput {...props} currency={currency ?? ''} />;
}
