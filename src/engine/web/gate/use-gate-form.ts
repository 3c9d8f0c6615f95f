import { useState, type SyntheticEvent } from 'react';
import { withoutInvisible } from '../../contract/invisible';
import { ApiError } from '../data/api-error';
import { issueText, toastError } from '../data/errors';
import { useAction } from '../data/use-action';
import { t, type Arguments } from '../i18n';
import { afterPress } from './after-press';

/** A message's key, alone or with its arguments. */
type Problem = string | { key: string; args: Arguments };

const textOf = (problem: Problem): string => (typeof problem === 'string' ? t(problem) : t(problem.key, problem.args));

/** Returns nothing if the value is right. */
export type Check<Name extends string = string> = (value: string, values: Record<Name, string>) => Problem | undefined;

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
  const isValid = names.every((name) => !checks[name](values[name], values));

  const showFailure = (error: unknown): void => {
    const own = error instanceof ApiError ? error.issues.filter(({ param }) => names.includes(param as Name)) : [];
    setRefused(Object.fromEntries(own.map((issue) => [issue.param, issueText(issue)])) as typeof refused);
    if (own.length === 0) toastError(error);
  };

  const { run, isPending: isSubmitting } = useAction(submit, { onError: showFailure });

  return {
    values,
    isValid,
    isSubmitting,
    bind(name) {
      const problem = touched.includes(name) ? checks[name](values[name], values) : undefined;
      return {
        name,
        value: values[name],
        error: problem ? textOf(problem) : refused[name],
        onChange(value) {
          // What is typed while the form is being sent would be shown and not stored.
          if (isSubmitting) return;
          // A pasted address may bring marks that nobody sees, and the password is derived from it.
          setValues((before) => ({ ...before, [name]: name === 'email' ? withoutInvisible(value) : value }));
          setRefused((before) => ({ ...before, [name]: undefined }));
        },
        onBlur: () => afterPress(() => setTouched((before) => [...before, name])),
      };
    },
    onSubmit(event) {
      event.preventDefault();
      setTouched(names);
      if (isValid) void run(values);
    },
    clear() {
      setValues(blank);
      setTouched([]);
    },
  };
}
