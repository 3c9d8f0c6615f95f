import { Box, DialogContent } from '@mui/material';
import { createContext, useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { FormProvider, type UseFormReturn } from 'react-hook-form';
import type { Action } from '../../data/use-action';
import type { FormValues } from './drafts';

/** True while the form saves: what was typed then would be dropped with the form. */
export const FormLock = createContext(false);

/** Once a save has been tried, an input also shows what is missing in the parts that nobody has typed in. */
export const SaveTried = createContext(false);

interface FormFrameProps {
  form: UseFormReturn<FormValues>;
  action: Pick<Action, 'run' | 'isPending'>;
  /** Without it, the children are laid out by the form's parent. */
  sx?: ComponentProps<typeof Box>['sx'];
  children: ReactNode;
}

/** A form that runs `action`. Its fields are locked meanwhile, and afterwards the first wrong one gets the focus. */
export function FormFrame({ form, action, sx = { display: 'contents' }, children }: FormFrameProps): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const focused = useRef<Element>(null);
  const { isPending } = action;
  const { submitCount } = form.formState;
  useEffect(() => {
    if (isPending || !focused.current) return;
    const target = element.current?.querySelector('[aria-invalid="true"]') ?? focused.current;
    if (target instanceof HTMLElement) target.focus();
  }, [isPending, submitCount]);
  return (
    <FormProvider {...form}>
      <Box
        component="form"
        ref={element}
        noValidate
        sx={sx}
        onSubmit={(event) => {
          event.preventDefault();
          // React would hand it on to a form around this one's dialog.
          event.stopPropagation();
          focused.current = document.activeElement;
          void action.run();
        }}
      >
        <FormLock value={isPending}>
          <SaveTried value={submitCount > 0}>{children}</SaveTried>
        </FormLock>
      </Box>
    </FormProvider>
  );
}

/** A dialog's fields, one under the other. */
export function FormContent({ children }: { children: ReactNode }): ReactNode {
  return (
    <DialogContent
      sx={{
        display: 'grid',
        alignContent: 'start',
        gridAutoRows: 'max-content',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 2.25,
        pt: 1,
      }}
    >
      {children}
    </DialogContent>
  );
}
