import { Skeleton } from '@mui/material';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import type { Entity } from '../../../contract/catalog';
import { labelOf } from '../../i18n';
import { overridesOf } from '../customize';
import { editors } from '../kinds/editors';
import type { InputProps } from '../kinds/kind';
import { useField } from './use-field';

interface FieldInputProps extends Pick<InputProps, 'field' | 'record' | 'original' | 'autoFocus'> {
  entity: Entity;
}

export function FieldInput({ entity, ...props }: FieldInputProps): ReactNode {
  const { field, record } = props;
  const { isLocked, ...bound } = useField(field);
  const Input =
    (overridesOf(entity).inputs?.[field.name] as ComponentType<InputProps> | undefined) ?? editors[field.kind].Input;
  // The fieldset also locks a feature's own input that does not heed `disabled`.
  return (
    <fieldset
      role="none"
      disabled={isLocked}
      style={{ display: 'contents', pointerEvents: isLocked ? 'none' : undefined }}
    >
      <Suspense fallback={<Skeleton variant="rounded" height={40} />}>
        <Input
          {...props}
          {...bound}
          label={labelOf(field.label)}
          disabled={isLocked || Boolean(record && field.immutable)}
        />
      </Suspense>
    </fieldset>
  );
}
