import { useLayoutEffect, useRef, type DOMAttributes, type Ref } from 'react';
import type { Field } from '../../../../contract/catalog';
import { useSignal } from '../../../ui/signal';
import { overridesOf } from '../../customize';
import { useFormFields } from '../../form/use-form-fields';
import type { Shown } from '../../kinds/kind';
import { useMay, useScreen } from '../../screen';
import { newest, useSheet, type Place } from './sheet';
import { useCursor } from './use-cursor';

interface Cells {
  /** The given rows, with what has been saved since they were read. */
  rows: Shown[];
  /** The names of a row's open and unsaved fields, between spaces. A text, so that other rows are not drawn again. */
  editedIn(record: Shown): string;
  /** For the element around the table. */
  region: DOMAttributes<HTMLElement> & { ref: Ref<HTMLDivElement> };
}

/** Makes a table's cells work as a spreadsheet's. */
export function useCells(records: Shown[], columns: Field[]): Cells {
  const sheet = useSheet();
  const { entity } = useScreen();
  const mayUpdate = useMay(entity)('update');
  const fields = useFormFields();
  const region = useRef<HTMLDivElement>(null);
  const answers = useSignal(sheet.answers);
  const opening = useSignal(sheet.opening);
  const unsaved = useSignal(sheet.unsaved);
  const isLoaded = Boolean(useSignal(sheet.editing));
  const rows = records.map((record) => newest(answers, record));

  useLayoutEffect(() => {
    const mayEdit = ({ record, field }: Place): boolean =>
      mayUpdate && fields.includes(field) && !field.immutable && (overridesOf(entity).isEditable?.(record) ?? true);
    Object.assign(sheet.drawn, { rows, columns, mayEdit, region: region.current });
    return () => void Object.assign(sheet.drawn, { rows: [] });
  });

  const edited = isLoaded ? [...unsaved, ...(opening ? [opening] : [])] : [];
  return {
    rows,
    editedIn: ({ id }) => edited.flatMap(({ record, field }) => (record.id === id ? field.name : [])).join(' '),
    region: { ...useCursor(), ref: region },
  };
}
