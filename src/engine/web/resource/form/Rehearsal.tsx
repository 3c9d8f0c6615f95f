import { Backdrop, DialogTitle, Paper } from '@mui/material';
import { Activity, memo, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Field } from '../../../contract/catalog';
import { FormActions } from '../../ui/FormActions';
import { editors } from '../kinds/editors';
import { FormContent } from './FormFrame';
import { useFormFields } from './use-form-fields';

const ignore = (): void => undefined;

/** A lazy input is left alone, so that its code still loads only when it is needed. */
function inputFor(field: Field): ReactNode {
  const { Input, toDraft } = editors[field.kind];
  if (typeof Input !== 'function' || field.fields || field.item) return null;
  return <Input key={field.kind} field={field} label={field.name} value={toDraft(null, field)} onChange={ignore} />;
}

function Parts(): ReactNode {
  const oneOfEachKind = new Map(useFormFields().map((field) => [field.kind, field]));
  return (
    <Paper elevation={24}>
      <Backdrop open />
      <DialogTitle />
      <FormContent>{[...oneOfEachKind.values()].map(inputFor)}</FormContent>
      <FormActions onAbort={ignore} onReset={ignore} />
    </Paper>
  );
}

/**
 * Half of a first dialog's time goes into compiling its code and styles. This has that done while the list is idle, by
 * drawing the form's parts outside the page, where none of their effects runs.
 */
export default memo(function Rehearsal(): ReactNode {
  const [nowhere] = useState(() => document.createElement('div'));
  return <Activity mode="hidden">{createPortal(<Parts />, nowhere)}</Activity>;
});
