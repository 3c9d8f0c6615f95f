import { useState, type SyntheticEvent } from 'react';
import { ApiError } from '../data/api-error';
import { issueText, toastError } from '../data/errors';
import { t } from '../i18n';
import { afterPress } from './after-press';

/** Returns the key of the message, if there is something wrong. */
export type Check<Name extends string = string> = (value: string, values: Record<Name, string>) => string | undefined;

export interface Bound {
  name: string;
  value: string;
  error?: string;
  onChange(value: string): void;
  onBlur(): void;
}

export interface GateForm<Name extends string> {
  values: Record<Name, string>;
  bind(name: Name): Bound;
  isValid: boolean;
  isSubmitting: boolean;
  onSubmit(event: SyntheticEvent): void;
  clear(): void;
}

/** A small form of text fields. A server's refusal goes under the field that it names, or else into a toast. */
export function useGateForm<Name extends string>(
  checks: Record<Name, Check<NoInfer<Name>>>,
  submit: (values: Record<Name, string>) => Promise<void>,
  initial: Partial<Record<NoInfer<Name>, string>> = {},
): GateForm<Name> {
  const names = Object.keys(checks) as Name[];
  const blank = Object.fromEntries(names.map((name) => [name, initial[name] ?? ''])) as Record<Name, string>;
  const [values, setValues] = useState(blank);
  const [touched, setTouched] = useState<Name[]>([]);
  const [refused, setRefused] = useState<Partial<Record<string, string>>>({});
  const [isSubmitting, setSubmitting] = useState(false);
  const isValid = names.every((name) => !checks[name](values[name], values));

  const showFailure = (error: unknown): void => {
    const own = error instanceof ApiError ? error.issues.filter(({ param }) => names.includes(param as Name)) : [];
    setRefused(Object.fromEntries(own.map((issue) => [issue.param, issueText(issue)])) as typeof refused);
    if (own.length === 0) toastError(error);
  };

  return {
    values,
    isValid,
    isSubmitting,
    bind(name) {
      const key = touched.includes(name) ? checks[name](values[name], values) : undefined;
      return {
        name,
        value: values[name],
        error: key ? t(key) : refused[name],
        onChange(value) {
          setValues((before) => ({ ...before, [name]: value }));
          setRefused((before) => ({ ...before, [name]: undefined }));
        },
        onBlur: () => afterPress(() => setTouched((before) => [...before, name])),
      };
    },
    onSubmit(event) {
      event.preventDefault();
      setTouched(names);
      if (!isValid || isSubmitting) return;
      setSubmitting(true);
      submit(values)
        .catch(showFailure)
        .finally(() => setSubmitting(false));
    },
    clear() {
      setValues(blank);
      setTouched([]);
    },
  };
}
