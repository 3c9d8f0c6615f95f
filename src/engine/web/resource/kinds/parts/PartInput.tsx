import { Skeleton } from '@mui/material';
import { createElement, Suspense, useContext, useState, type ComponentType, type ReactNode } from 'react';
import type { Field } from '../../../../contract/catalog';
import { checkAs, isEmpty, type Issue } from '../../../../contract/kinds/kind';
import { lightKinds } from '../../../../contract/kinds/light';
import { explained, valueOf } from '../../form/drafts';
import { SaveTried } from '../../form/FormFrame';
import { editors } from '../editors';
import type { InputProps } from '../kind';
import type { Held } from './editors';

/** At once, so that a refused save finds the input to focus. A wrong phone number is named by the field around it. */
export function issueWith(field: Field, value: unknown): Issue | undefined {
  const checked = checkAs(lightKinds[field.kind === 'phone' ? 'text' : field.kind], field, value);
  return 'issue' in checked ? checked.issue : undefined;
}

interface PartProps extends Pick<InputProps, 'field' | 'label' | 'disabled' | 'autoFocus' | 'onBlur'> {
  held: Held;
  /** In place of its kind's, which may have yet to load. */
  Input?: ComponentType<InputProps>;
  /** The group around it is empty, and may stay so. */
  isIdle?: boolean;
  onChange(held: Held): void;
}

/** One part of a group, or one item of a list, with its own error. */
export function PartInput({ held, Input, isIdle, onChange, ...props }: PartProps): ReactNode {
  const { field } = props;
  const [isEdited, setEdited] = useState(false);
  const isSaveTried = useContext(SaveTried);
  const issue = (isEdited || isSaveTried) && !isIdle ? issueWith(field, held.value) : undefined;
  return (
    <Suspense fallback={<Skeleton variant="rounded" height={40} />}>
      {createElement(Input ?? editors[field.kind].Input, {
        ...props,
        value: held.draft,
        error: issue && issue.param === undefined ? explained(field, issue, held.draft) : undefined,
        onChange(draft) {
          const value = valueOf(field, draft);
          setEdited(true);
          onChange({ draft, value: isEmpty(value) ? null : value });
        },
      })}
    </Suspense>
  );
}
