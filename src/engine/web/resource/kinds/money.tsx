import { Box, InputAdornment, MenuItem, TextField } from '@mui/material';
import { useId, type ReactNode } from 'react';
import type { Field } from '../../../contract/catalog';
import { isCurrency, moneyIn, moneyText, toDecimal, type Money } from '../../../contract/money';
import { t } from '../../i18n';
import { rangeFilter } from './filters';
import { editor, type Editor, type InputProps } from './kind';
import { asText, frameOf } from './text-field';

/** A draft is the figure as it is typed, a space, and as much of the currency's code as there is. */
function partsOf(draft: string, { currencies, default: usual }: Field): { figure: string; currency: string } {
  const [, figure = draft, currency] = /^(.*) ([A-Z]{0,3})$/s.exec(draft) ?? [];
  return { figure, currency: currency ?? (usual as Money | undefined)?.currency ?? currencies?.[0] ?? 'USD' };
}

export const notAnAmount = (currency: string): string =>
  t('VALIDATION.NOT_AN_AMOUNT', { example: toDecimal(1250, currency) });

function CurrencyInput({
  field: { currencies },
  label,
  value,
  onChange,
  onBlur,
  disabled,
}: InputProps<string>): ReactNode {
  const listId = useId();
  const shared = { label: t('FIELD.CURRENCY'), value, disabled, onBlur, sx: { flex: '0 0 104px' } };
  const name = t('LIST.ACTION_ON', { action: t('FIELD.CURRENCY'), name: label });
  if (currencies)
    return (
      <TextField select {...shared} onChange={({ target }) => onChange(target.value)}>
        {currencies.map((code) => (
          <MenuItem key={code} value={code}>
            {code}
          </MenuItem>
        ))}
      </TextField>
    );
  return (
    <>
      <TextField
        {...shared}
        autoComplete="off"
        slotProps={{ htmlInput: { list: listId, title: name } }}
        onChange={({ target }) =>
          onChange(
            target.value
              .toUpperCase()
              .replace(/[^A-Z]/g, '')
              .slice(0, 3),
          )
        }
      />
      <datalist id={listId}>
        {Intl.supportedValuesOf('currency').map((code) => (
          <option key={code} value={code} />
        ))}
      </datalist>
    </>
  );
}

function MoneyInput(props: InputProps<string>): ReactNode {
  const { field, value, onChange } = props;
  const { figure, currency } = partsOf(value, field);
  const isFixed = field.currencies?.length === 1;
  return (
    <Box sx={{ display: 'flex', gap: 1 }}>
      <TextField
        {...frameOf(props)}
        autoComplete="off"
        value={figure}
        onChange={({ target }) => onChange(`${target.value} ${currency}`)}
        slotProps={{
          // A phone's keypad for decimals has no minus.
          htmlInput: { inputMode: (field.minimum ?? -1) < 0 ? 'text' : 'decimal' },
          input: { endAdornment: isFixed && <InputAdornment position="end">{currency}</InputAdornment> },
        }}
      />
      {!isFixed && <CurrencyInput {...props} value={currency} onChange={(code) => onChange(`${figure} ${code}`)} />}
    </Box>
  );
}

const typedMoney: Editor<string> = {
  Input: MoneyInput,
  toDraft: (value) => (value && typeof value === 'object' ? moneyText(value as Money) : asText(value)),
  fromDraft(draft, field) {
    if (partsOf(draft, field).figure.trim() === '') return null;
    return moneyIn(draft, field.currencies?.length === 1 ? field.currencies[0] : undefined) ?? draft;
  },
  explain({ msg }, draft, field) {
    if (msg !== 'NOT_MONEY' || !/ [A-Z]{0,3}$/.test(draft)) return undefined;
    const { currency } = partsOf(draft, field);
    return isCurrency(currency) ? notAnAmount(currency) : t('VALIDATION.UNKNOWN_CURRENCY');
  },
};

export const money = editor({ ...typedMoney, Filter: rangeFilter(typedMoney) });
