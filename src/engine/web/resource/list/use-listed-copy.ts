import { useState } from 'react';
import { isReadable } from '../../../contract/catalog';
import { hasUnsaved } from '../../ui/unsaved';
import { useFormFields } from '../form/use-form-fields';
import type { Shown } from '../kinds/kind';
import { useScreen } from '../screen';
import { isRefreshing } from '../use-refresh';
import { listed } from './next-row';

/**
 * The list's row, with which a form starts while its record is read anew. It gives way if that turns out to be newer or
 * gone, unless something has been typed by then: the save's own check finds that out. A sensitive record always waits.
 */
export function useListedCopy(id: number | undefined, read: Shown | undefined, error: unknown): Shown | undefined {
  const { entity, base } = useScreen();
  const fields = useFormFields();
  const [state, setState] = useState(() => {
    const row = entity.sensitive || isRefreshing.get() ? undefined : listed.get()?.rows.find((one) => one.id === id);
    // Another backend's list may hold less than its record.
    const isWhole = row?.updatedAt && fields.every((field) => !isReadable(field) || field.name in row);
    return { copy: isWhole ? row : undefined, isChecked: false };
  });
  const { copy, isChecked } = state;
  if (copy && !isChecked && (read ?? error))
    setState({ copy: read?.updatedAt === copy.updatedAt || hasUnsaved(base) ? copy : undefined, isChecked: true });
  return copy;
}
