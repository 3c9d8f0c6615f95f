import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Entity } from '../../../contract/catalog';
import { FormActions } from '../../ui/FormActions';
import { Modal } from '../../ui/Modal';
import { useRefresh } from '../use-refresh';
import { FieldInput } from './FieldInput';
import { FormContent, FormFrame } from './FormFrame';
import { useActionForm, type ActionFormOptions } from './use-action-form';

interface ActionDialogProps<Values> extends Omit<ActionFormOptions<Values>, 'onDone'> {
  entity: Entity;
  title: string;
  hint?: string;
  submitLabel?: string;
  onClose(): void;
}

function ActionForm<Values extends object>(props: ActionDialogProps<Values>): ReactNode {
  const { entity, hint, fields, submitLabel, onClose } = props;
  const refresh = useRefresh();
  const onDone = (): void => {
    onClose();
    refresh();
  };
  const { form, action } = useActionForm({ ...props, onDone });
  return (
    <FormFrame form={form} action={action}>
      <FormContent>
        {hint && <Typography color="textSecondary">{hint}</Typography>}
        {fields.map((field, index) => (
          <FieldInput key={field.name} entity={entity} field={field} autoFocus={index === 0} />
        ))}
      </FormContent>
      <FormActions submitLabel={submitLabel} disabled={action.isPending} onAbort={onClose} />
    </FormFrame>
  );
}

/** The dialog of an action that has a call of its own, with the inputs and checks of a record's form. */
export function ActionDialog<Values extends object>(props: ActionDialogProps<Values>): ReactNode {
  return (
    <Modal title={props.title} onClose={props.onClose}>
      <ActionForm {...props} />
    </Modal>
  );
}
