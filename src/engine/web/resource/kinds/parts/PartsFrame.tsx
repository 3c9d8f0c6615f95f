import { FormHelperText } from '@mui/material';
import { useContext, useId, type ReactNode } from 'react';
import { isFileField } from '../../../../contract/catalog';
import { labelOf } from '../../../i18n';
import { valueOf } from '../../form/drafts';
import { SaveTried } from '../../form/FormFrame';
import type { InputProps } from '../kind';
import { issueWith } from './PartInput';
import './parts.css';

interface FrameProps extends Omit<InputProps, 'onChange'> {
  className: string;
  children: ReactNode;
}

/** The title, help and error around a group or a list. */
export function PartsFrame({ field, label, value, error: given, className, children }: FrameProps): ReactNode {
  const id = useId();
  const isSaveTried = useContext(SaveTried);
  const isInPart = given && !isFileField(field) && issueWith(field, valueOf(field, value))?.param !== undefined;
  // An item that was only just added is not yet a mistake.
  const error = isInPart && !isSaveTried ? undefined : given;
  const note = error ?? (field.help && labelOf(field.help));
  const isAtFault = Boolean(error) && !isInPart;
  return (
    <fieldset
      className={`parts-input ${className}`}
      aria-describedby={note ? id : undefined}
      aria-invalid={isAtFault || undefined}
      tabIndex={isAtFault ? -1 : undefined}
    >
      <legend>
        {label}
        {field.required && field.name !== 'item' && <span aria-hidden> *</span>}
      </legend>
      {children}
      {note && (
        <FormHelperText id={id} error={Boolean(error)} sx={{ m: 0 }}>
          {note}
        </FormHelperText>
      )}
    </fieldset>
  );
}
