import { ClickAwayListener, Popper, type PopperProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { labelOf, t } from '../../../i18n';
import { differsBetween } from '../../form/drafts';
import { FieldInput } from '../../form/FieldInput';
import { nameOf } from '../../record-name';
import { otherValueOf, useScreen } from '../../screen';
import { elementAt } from './places';
import { useSheet, type Place } from './sheet';
import { useCellForm, type CellFormProps } from './use-cell-form';

/** Over its cell, and kept inside the window. As `fixed`, it is cut off by neither the cell nor the table. */
const OVER_THE_CELL: PopperProps['popperOptions'] = {
  strategy: 'fixed',
  modifiers: [
    { name: 'flip', enabled: false },
    { name: 'preventOverflow', options: { altAxis: true, tether: false, padding: 8 } },
    { name: 'offset', options: { offset: ({ reference }: { reference: DOMRect }) => [-8, -reference.height - 10] } },
  ],
};

const MIN_WIDTH = 280;

export function Theirs({ record, field }: Place): ReactNode {
  const { entity } = useScreen();
  return (
    <>
      {t('CELL.THEIRS')} <q>{otherValueOf(entity, { field, record }, record) ?? t('CELL.EMPTY')}</q>
    </>
  );
}

/** A field's own input, in a form of the whole row, since an input may read or set the other fields. */
export function CellEditor(props: CellFormProps): ReactNode {
  const { record, field, refused } = props;
  const sheet = useSheet();
  const { entity } = useScreen();
  const [cell] = useState(() => elementAt(sheet, props));
  const { form, seen, attach, handlers, leave } = useCellForm(props);
  const isChanged = differsBetween(field, seen, record);
  const wasChanged = refused && differsBetween(field, refused.record, seen);
  return (
    <Popper
      open
      disablePortal
      anchorEl={cell}
      placement="bottom-start"
      popperOptions={OVER_THE_CELL}
      role="group"
      aria-label={t('CELL.NAME', { field: labelOf(field.label), name: nameOf(entity, record) })}
      className="cell-editor"
      style={{ width: Math.max(MIN_WIDTH, (cell?.offsetWidth ?? 0) + 16) }}
    >
      <ClickAwayListener mouseEvent="onMouseDown" touchEvent={false} onClickAway={leave}>
        <div ref={attach} tabIndex={-1} {...handlers}>
          <FormProvider {...form}>
            <FieldInput entity={entity} field={field} record={seen} original={seen} />
          </FormProvider>
          {(isChanged || wasChanged) && (
            <p role="alert" className="cell-note">
              <Theirs record={record} field={field} /> {!isChanged && t('CELL.KEEP_OR_TAKE')}
            </p>
          )}
          {refused && !wasChanged && refused.text === undefined && <p className="cell-note">{refused.problem}</p>}
        </div>
      </ClickAwayListener>
    </Popper>
  );
}
