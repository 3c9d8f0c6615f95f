import { Box, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { countryChoices, countryOf, internationalNumber, type CountryCode } from '../../ui/phone-numbers';
import type { InputProps } from './kind';
import { frameOf } from './text-field';

/** It holds the number in international form, and shows what was typed. */
export function PhoneInput(props: InputProps<string>): ReactNode {
  const { value, onChange, disabled } = props;
  const [choices] = useState(countryChoices);
  const [entry, setEntry] = useState({ country: countryOf(value), typed: value });
  const shown =
    internationalNumber(entry.typed, entry.country) === value ? entry : { country: countryOf(value), typed: value };
  const change = (next: typeof entry): void => {
    setEntry(next);
    onChange(internationalNumber(next.typed, next.country));
  };
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))', gap: '18px 8px' }}>
      <TextField
        select
        label={t('FIELD.COUNTRY')}
        disabled={disabled}
        value={shown.country}
        slotProps={{ select: { native: true } }}
        onChange={({ target }) => change({ ...shown, country: target.value as CountryCode })}
      >
        {choices.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </TextField>
      <TextField
        {...frameOf(props)}
        type="tel"
        value={shown.typed}
        onChange={({ target }) => change({ ...shown, typed: target.value })}
      />
    </Box>
  );
}
