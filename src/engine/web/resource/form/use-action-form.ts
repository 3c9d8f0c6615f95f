import { useRef, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import type { Field } from '../../../contract/catalog';
import { ApiError, isOutage } from '../../data/api-error';
import { issueText } from '../../data/errors';
import type { Action } from '../../data/use-action';
import { useUnsavedGuard } from '../../ui/unsaved';
import { formValuesOf, isSameValue, type FormValues } from './drafts';
import { showFailure, useSubmit } from './use-submit';

export interface ActionFormOptions<Values> {
  /** The entity's own fields, or ones made for this action. */
  fields: Field[];
  initial?: Partial<Values>;
  /** Resolves to false if nothing was sent, which keeps what was typed. */
  submit(values: Values): Promise<boolean | void>;
  onDone?(): void;
}

/** The form of an action that has a call of its own. Once that is done, the form is as it began. */
export function useActionForm<Values extends object>({
  fields,
  initial,
  submit,
  onDone,
}: ActionFormOptions<Values>): { form: UseFormReturn<FormValues>; action: Action } {
  const [blank] = useState(() => formValuesOf(fields, initial as FormValues));
  const form = useForm<FormValues>({ mode: 'onChange', defaultValues: blank });
  const isSending = useRef(false);
  // `submit` may navigate when it has succeeded.
  useUnsavedGuard(
    () => !isSending.current && Object.keys(blank).some((name) => !isSameValue(form.getValues(name), blank[name])),
  );

  async function send(held: FormValues): Promise<void> {
    const values = Object.fromEntries(fields.map((field) => [field.name, held[field.name]]));
    isSending.current = true;
    if ((await submit(values as Values).finally(() => (isSending.current = false))) === false) return;
    form.reset(blank);
    onDone?.();
  }

  /** The call may name its one value otherwise than the form does. */
  function explain(error: unknown): void {
    const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500 && !isOutage(error);
    const [issue, only] = [isRefusal ? error.issues[0] : undefined, fields.length === 1 ? fields[0] : undefined];
    if (issue && only) form.setError(only.name, { message: issueText(issue) });
    else showFailure(form, fields, error);
  }

  return { form, action: useSubmit(form, fields, send, explain) };
}
