import { Button, type ButtonProps } from '@mui/material';
import { Suspense, useState, type ReactNode } from 'react';

interface DialogButtonProps extends Pick<ButtonProps, 'variant'> {
  label: string;
  children(close: () => void): ReactNode;
}

/** A list's action that opens a dialog, which may load lazily. */
export function DialogButton({ label, variant = 'outlined', children }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Suspense>{isOpen && children(() => setOpen(false))}</Suspense>
    </>
  );
}
