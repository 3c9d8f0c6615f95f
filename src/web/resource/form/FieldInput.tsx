import { Skeleton } from '@mui/material';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Entity, Field } from '../../../contract/catalog';
import { labelOf } from '../../i18n';
import { overridesOf } from '../customize';
import { editors } from '../kinds/editors';
import type { InputProps, Shown } from '../kinds/kind';
import { problemWith } from './drafts';

interface FieldInputProps {
  entity: Entity;
  field: Field;
  record?: Shown;
  autoFocus?: boolean;
}

/** One field of a form, checked on each change. That check also clears what the server said about the last value. */
export function FieldInput({ entity, field, record, autoFocus }: FieldInputProps): ReactNode {
  const rules = { validate: async (draft: unknown) => (await problemWith(field, draft)) ?? true };
  const { field: bound, fieldState } = useController({ name: field.name, rules });
  const Input =
    (overridesOf(entity).inputs?.[field.name] as ComponentType<InputProps> | undefined) ?? editors[field.kind].Input;
  return (
    <Suspense fallback={<Skeleton variant="rounded" height={40} />}>
      <Input
        field={field}
        label={labelOf(field.label)}
        value={bound.value}
        onChange={bound.onChange}
        onBlur={bound.onBlur}
        error={fieldState.error?.message}
        disabled={Boolean(record && field.immutable)}
        autoFocus={autoFocus}
        record={record}
      />
    </Suspense>
  );
}
