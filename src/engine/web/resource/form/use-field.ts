import { useContext, useReducer, useRef } from 'react';
import { useInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { Field } from '../../../contract/catalog';
import { editors } from '../kinds/editors';
import type { InputProps } from '../kinds/kind';
import { FormLock } from './FormFrame';
import { isSameValue, problemWith, valueOf } from './drafts';

type Bound = Pick<InputProps, 'value' | 'onChange' | 'onBlur' | 'onUnreadable' | 'error'> & { isLocked: boolean };

/** One field of a form, checked on each change. That check also clears what the server said about the last value. */
export function useField(field: Field): Bound {
  const { trigger } = useFormContext();
  const unreadable = useRef<string>(undefined);
  // Several drafts can mean one value, as `1.` and `1` do. The typed one is shown for as long as the form holds its value.
  const typed = useRef<{ draft: unknown; value: unknown }>(undefined);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const format = (value: unknown): unknown =>
    typed.current && isSameValue(typed.current.value, value)
      ? typed.current.draft
      : editors[field.kind].toDraft(value, field);
  const parse = (draft: unknown): unknown => {
    typed.current = { draft, value: valueOf(field, draft) };
    redraw();
    // As an event, since the form would take a JSON value that has a key `target` for one.
    return { target: { value: typed.current.value } };
  };
  const validate = async (value: unknown): Promise<string | true> =>
    unreadable.current ?? (await problemWith(field, format(value))) ?? true;
  // As `rules`, since react-admin's own `validate` would wrap the message for its translator.
  const options = { source: field.name, format, parse, rules: { validate } };
  const { field: bound, fieldState } = useInput(options);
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
