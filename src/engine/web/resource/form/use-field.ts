import { useContext, useRef } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import type { Field } from '../../../contract/catalog';
import type { InputProps } from '../kinds/kind';
import { problemWith } from './drafts';
import { FormLock } from './FormFrame';

type Bound = Pick<InputProps, 'value' | 'onChange' | 'onBlur' | 'onUnreadable' | 'error'> & { isLocked: boolean };

/** One field of a form, checked on each change. That check also clears what the server said about the last value. */
export function useField(field: Field): Bound {
  const { trigger } = useFormContext();
  const unreadable = useRef<string>(undefined);
  const validate = async (draft: unknown): Promise<string | true> =>
    unreadable.current ?? (await problemWith(field, draft)) ?? true;
  const { field: bound, fieldState } = useController({ name: field.name, rules: { validate } });
  const error = fieldState.error?.message;
  return {
    value: bound.value,
    onChange: bound.onChange,
    onBlur: bound.onBlur,
    onUnreadable(problem) {
      const isMended = error !== undefined && error === unreadable.current && !problem;
      unreadable.current = problem;
      if (isMended) void trigger(field.name);
    },
    error,
    isLocked: useContext(FormLock),
  };
}
