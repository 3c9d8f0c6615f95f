import { Dialog, DialogTitle, useMediaQuery, type DialogProps } from '@mui/material';
import { useContext, useId, useMemo, type ReactNode } from 'react';
import { PHONE } from './phone-width';
import { closeGuarded, EnclosingDialogs, useUnsavedGuard } from './unsaved';

interface ModalProps {
  title: string;
  onClose(): void;
  width?: DialogProps['maxWidth'];
  /** `useUnsavedGuard` for the component that draws the dialog, and so does not stand in it. */
  unsaved?: boolean | (() => boolean);
  children: ReactNode;
}

function Guard({ unsaved = false }: Pick<ModalProps, 'unsaved'>): ReactNode {
  useUnsavedGuard(unsaved);
  return null;
}

/** A titled dialog that fills a phone's screen. Escape and a click beside it ask first if it holds unsaved text. */
export function Modal({ title, onClose, width = 'sm', unsaved, children }: ModalProps): ReactNode {
  const [id, outer] = [useId(), useContext(EnclosingDialogs)];
  const dialogs = useMemo(() => [...outer, id], [outer, id]);
  return (
    <Dialog open maxWidth={width} fullScreen={useMediaQuery(PHONE)} onClose={() => closeGuarded(id, onClose)}>
      <DialogTitle>{title}</DialogTitle>
      <EnclosingDialogs value={dialogs}>
        <Guard unsaved={unsaved} />
        {children}
      </EnclosingDialogs>
    </Dialog>
  );
}
