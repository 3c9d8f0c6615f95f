import { Skeleton } from '@mui/material';
import { createElement, isValidElement, Suspense, useContext, type ComponentType, type ReactNode } from 'react';
import { RecordContextProvider } from 'react-admin';
import type { Entity, Field } from '../../../contract/catalog';
import { labelOf } from '../../i18n';
import { overridesOf } from '../customize';
import { editors } from '../kinds/editors';
import type { InputProps } from '../kinds/kind';
import { FormLock } from './FormFrame';
import { useField } from './use-field';

interface FieldInputProps extends Pick<InputProps, 'field' | 'record' | 'original' | 'autoFocus'> {
  entity: Entity;
  /** In place of the field's own. */
  label?: string;
}

/** The component that edits a field's draft: the feature's own, or else its kind's. */
export function inputOf(entity: Entity, field: Field): ComponentType<InputProps> {
  const own = overridesOf(entity).inputs?.[field.translation?.of ?? field.name];
  return own && !isValidElement(own) ? (own as ComponentType<InputProps>) : editors[field.kind].Input;
}

function BoundInput({ entity, ...props }: FieldInputProps): ReactNode {
  const { field, record } = props;
  const { isLocked, ...bound } = useField(field);
  return createElement(inputOf(entity, field), {
    ...props,
    ...bound,
    label: props.label ?? labelOf(field.label),
    disabled: isLocked || Boolean(record && field.immutable),
  });
}

export function FieldInput(props: FieldInputProps): ReactNode {
  const { entity, field, record } = props;
  const own = overridesOf(entity).inputs?.[field.name];
  const isStock = isValidElement(own);
  const isLocked = useContext(FormLock) || (isStock && Boolean(record && field.immutable));
  // The fieldset also locks an input that does not heed `disabled`. A stock editor may be no form control at all.
  return (
    <fieldset
      role="none"
      disabled={isLocked}
      inert={isStock && isLocked}
      style={{ display: 'contents', pointerEvents: isLocked ? 'none' : undefined }}
    >
      <Suspense fallback={<Skeleton variant="rounded" height={40} />}>
        <RecordContextProvider value={record}>{isStock ? own : <BoundInput {...props} />}</RecordContextProvider>
      </Suspense>
    </fieldset>
  );
}
