import { Dialog, DialogTitle, useMediaQuery, type DialogProps } from '@mui/material';
import type { ReactNode } from 'react';

export const PHONE = '(max-width: 767px)';

interface ModalProps {
  title: string;
  onClose(): void;
  width?: DialogProps['maxWidth'];
  children: ReactNode;
}

/** A titled dialog that fills a phone's screen. */
export function Modal({ title, onClose, width = 'sm', children }: ModalProps): ReactNode {
  return (
    <Dialog open maxWidth={width} fullScreen={useMediaQuery(PHONE)} onClose={onClose}>
      <DialogTitle>{title}</DialogTitle>
      {children}
    </Dialog>
  );
}
