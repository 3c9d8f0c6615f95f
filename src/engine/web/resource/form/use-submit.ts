import { useEffect, useRef } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { Field } from '../../../contract/catalog';
import { fieldOfParam } from '../../../contract/params';
import { ApiError } from '../../data/api-error';
import { issueTextAt, toastError } from '../../data/errors';
import { useAction, type Action } from '../../data/use-action';
import type { FormValues } from './drafts';
import { isSettled } from './held-saves';

/** Puts each refusal under the field that it names, and the rest into a toast. */
export function showFailure(form: UseFormReturn<FormValues>, fields: Field[], error: unknown): void {
  if (!(error instanceof ApiError)) return toastError(error);
  const elsewhere = error.issues.filter((issue) => {
    const field = fieldOfParam({ fields }, issue.param);
    if (field) form.setError(field.name, { message: issueTextAt(field, issue) });
    return !field;
  });
  if (elsewhere.length > 0) toastError(error.about(elsewhere));
}

/** A form's action: it checks the fields, and sends them if they pass. */
export function useSubmit(
  form: UseFormReturn<FormValues>,
  fields: Field[],
  send: (held: FormValues) => Promise<unknown>,
  onError: (error: unknown) => unknown = (error) => showFailure(form, fields, error),
): Action {
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);
  // A form that was closed meanwhile has no field to show a refusal under.
  return useAction(async () => (await isSettled(form)) && form.handleSubmit(send)(), {
    onError: (error) => (isOpen.current ? onError : toastError)(error),
  });
}
