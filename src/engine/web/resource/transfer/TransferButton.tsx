import { Button, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { PHONE } from '../../ui/phone-width';

const ICON_ON_PHONE = {
  [`@media ${PHONE}`]: { minWidth: 40, '& .MuiButton-icon': { m: 0 }, '& .label': { display: 'none' } },
};

/** On a phone it is its icon alone, which leaves the screen to the rows. */
export function TransferButton({ label, ...button }: ButtonProps & { label: string }): ReactNode {
  return (
    <Button color="inherit" aria-label={label} sx={ICON_ON_PHONE} {...button}>
      <span className="label">{label}</span>
    </Button>
  );
}
