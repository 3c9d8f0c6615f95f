import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { t } from '../../../i18n';
import { useSignal } from '../../../ui/signal';
import { toast } from '../../../ui/toast';
import { newSheet, SheetContext, type Sheet } from './sheet';

/** It is not `lazy`, whose failure would take the list off the screen. */
function useEditingCode(sheet: Sheet): { Editing?: ComponentType } {
  const isWanted = useSignal(sheet.isWanted);
  const [code, setCode] = useState({});
  useEffect(() => {
    if (!isWanted) return;
    import('./Editing').then(setCode, () => {
      sheet.typedAhead.length = 0;
      sheet.opening.set(undefined);
      sheet.isWanted.set(false);
      toast('error', t('SHELL.LOAD_FAILED'));
    });
  }, [isWanted, sheet]);
  return code;
}

/** Stands above the rows, so that what was typed outlasts a turn of the page or a failure to read it. */
export function SheetProvider({ children }: { children: ReactNode }): ReactNode {
  const [sheet] = useState(newSheet);
  const { Editing } = useEditingCode(sheet);
  return (
    <SheetContext value={sheet}>
      {children}
      {Editing && <Editing />}
    </SheetContext>
  );
}
