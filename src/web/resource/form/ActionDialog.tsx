import { Box, DialogContent, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import type { Entity, Field } from '../../../contract/catalog';
import { ApiError } from '../../data/api-error';
import { issueText, toastError } from '../../data/errors';
import { FormActions } from '../../ui/FormActions';
import { Modal } from '../../ui/Modal';
import { useRefresh } from '../use-refresh';
import { draftOf, valueOf, type Drafts } from './drafts';
import { FieldInput } from './FieldInput';

interface ActionDialogProps<Values> {
  entity: Entity;
  title: string;
  hint?: string;
  /** The entity's own fields, or ones made for this action. */
  fields: Field[];
  initial?: Partial<Values>;
  submitLabel?: string;
  /** Resolves to false to keep the dialog open. */
  submit(values: Values): Promise<boolean | void>;
  onClose(): void;
}

/** The form of an action that has a call of its own, with the inputs and checks of a record's form. */
export function ActionDialog<Values extends object>(props: ActionDialogProps<Values>): ReactNode {
  const { entity, title, hint, fields, initial, submitLabel, submit, onClose } = props;
  const refresh = useRefresh();
  const byName = (valueFor: (field: Field) => unknown): Drafts =>
    Object.fromEntries(fields.map((field) => [field.name, valueFor(field)]));
  const form = useForm<Drafts>({
    mode: 'onChange',
    defaultValues: byName((field) => draftOf(field, initial as Drafts)),
  });

  async function send(drafts: Drafts): Promise<void> {
    try {
      if ((await submit(byName((field) => valueOf(field, drafts[field.name])) as Values)) === false) return;
      onClose();
      refresh();
    } catch (error) {
      const issue =
        error instanceof ApiError && error.status < 500 && error.status >= 400 ? error.issues[0] : undefined;
      const field = issue && (fields.length === 1 ? fields[0] : fields.find(({ name }) => name === issue.param));
      if (issue && field) form.setError(field.name, { message: issueText(issue) });
      else toastError(error);
    }
  }

  return (
    <Modal title={title} onClose={onClose}>
      <FormProvider {...form}>
        <Box
          component="form"
          noValidate
          onSubmit={(event) => void form.handleSubmit(send)(event)}
          sx={{ display: 'contents' }}
        >
          <DialogContent
            sx={{ display: 'grid', alignContent: 'start', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.25, pt: 1 }}
          >
            {hint && <Typography color="textSecondary">{hint}</Typography>}
            {fields.map((field, index) => (
              <FieldInput key={field.name} entity={entity} field={field} autoFocus={index === 0} />
            ))}
          </DialogContent>
          <FormActions submitLabel={submitLabel} disabled={form.formState.isSubmitting} onAbort={onClose} />
        </Box>
      </FormProvider>
    </Modal>
  );
}
