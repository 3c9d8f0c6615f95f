import type { TextFieldProps } from '@mui/material';
import { labelOf } from '../../i18n';
import type { InputProps } from './kind';

/** What every input passes on to its MUI text field. */
export function frameOf({
  field,
  label,
  error,
  disabled,
  autoFocus,
  onBlur,
}: Omit<InputProps, 'onChange'>): TextFieldProps {
  const helperText = error ?? (field.help && labelOf(field.help));
  return {
    name: field.name,
    label,
    required: field.required,
    error: Boolean(error),
    helperText,
    disabled,
    autoFocus,
    onBlur,
  };
}

export const asText = (value: unknown): string => (value == null ? '' : String(value));
