/** All that changes cells. It loads when one of them first gets the focus. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useDataProvider, useEvent } from 'react-admin';
import { findField } from '../../../../contract/catalog';
import { toastError } from '../../../data/errors';
import { labelOf, t } from '../../../i18n';
import { toast } from '../../../ui/toast';
import { beforeLeaving, useUnsavedGuard } from '../../../ui/unsaved';
import { isOverList } from '../../addresses';
import { useFormFields } from '../../form/use-form-fields';
import { nameOf } from '../../record-name';
import { useScreen } from '../../screen';
import { useRefresh } from '../../use-refresh';
import { copiedText } from './cell-text';
import { EditedCell, problemOf } from './EditedCell';
import { spread, type Pasted } from './paste';
import { PasteDialog } from './PasteDialog';
import { CELL, focusOn } from './places';
import { setUnsaved, useSheet, type CellRange, type Editing as Abilities, type Place, type Unsaved } from './sheet';
import { SheetNotes } from './SheetNotes';
import { cellsIn, tableText } from './table-text';
import { Clash, Declined, writerOf } from './writer';
import './cells.css';

const LEAVING = ['focusin', 'click'];

export function Editing(): ReactNode {
  const sheet = useSheet();
  const { entity, base } = useScreen();
  const dataProvider = useDataProvider();
  const fields = useFormFields();
  const refresh = useRefresh();
  const surroundings = useEvent(() => ({ entity, fields, dataProvider, refresh }));
  const [writer] = useState(() => writerOf(sheet, surroundings));
  const [pasted, setPasted] = useState<Pasted[]>();
  const [lastSaved, setLastSaved] = useState('');
  const isShown = useRef(true);

  const cellName = ({ record, field }: Place): string =>
    t('CELL.NAME', { field: labelOf(field.label), name: nameOf(entity, record) });

  const save = useEvent((typed: Unsaved): void => {
    setUnsaved(sheet, typed, typed);
    writer.save({ seen: typed.record, values: typed.values }).then(
      () => {
        setUnsaved(sheet, typed);
        setLastSaved(t('CELL.SAVED', { cell: cellName(typed) }));
      },
      (error: unknown) => {
        if (!isShown.current) return toast('error', t('CELL.NOT_SAVED_IN', { cell: cellName(typed) }));
        setUnsaved(sheet, typed, { ...typed, problem: problemOf(entity, typed.field, error) });
      },
    );
  });

  const step = useEvent(async (way: 'undo' | 'redo'): Promise<void> => {
    try {
      const changes = await writer.step(way);
      if (!changes?.[0]) return toast('info', t(`CELL.NOTHING_TO.${way}`));
      const field = findField(entity, Object.keys(changes[0].values)[0] ?? '');
      const count = changes.flatMap(({ values }) => Object.keys(values)).length;
      toast('success', t(`CELL.DONE.${way}`, { smart_count: count }));
      if (field && document.activeElement?.matches(CELL) && !sheet.opening.get())
        focusOn(sheet, { record: changes[0].seen, field });
    } catch (error) {
      if (error instanceof Clash)
        toast('error', t('CELL.CHANGED_SINCE', { cell: cellName({ record: error.theirs, field: error.field }) }));
      else if (!(error instanceof Declined)) toastError(error);
    }
  });

  const paste = useEvent((text: string, range: CellRange): void => {
    const cells = spread(sheet, cellsIn(text), range);
    if (typeof cells === 'string') return toast('error', cells);
    sheet.isHolding.set(true);
    setPasted(cells);
  });

  const abilities = useMemo(
    (): Abilities => ({
      Cell: (props) => <EditedCell {...props} save={save} />,
      textOf: ({ rows, columns }) =>
        tableText(rows.map((record) => columns.map((field) => copiedText({ record, field })))),
      paste,
      undo: () => void step('undo'),
      redo: () => void step('redo'),
    }),
    [save, paste, step],
  );
  useLayoutEffect(() => sheet.editing.set(abilities), [sheet, abilities]);

  useUnsavedGuard(
    () => sheet.unsaved.get().length > 0,
    (path) => isOverList(base, path),
  );

  useEffect(() => {
    const release = ({ target }: Event): void => {
      const isAtWork = sheet.opening.get() ?? (target as Element).closest(CELL) ?? document.querySelector('.pasted');
      if (!isAtWork) sheet.isHolding.set(false);
    };
    isShown.current = true;
    beforeLeaving.add(writer.idle);
    for (const type of LEAVING) document.addEventListener(type, release);
    return () => {
      isShown.current = false;
      beforeLeaving.delete(writer.idle);
      for (const type of LEAVING) document.removeEventListener(type, release);
    };
  }, [sheet, writer]);

  return (
    <>
      <SheetNotes cellName={cellName} />
      <div className="visually-hidden" aria-live="polite">
        {lastSaved}
      </div>
      {pasted && <PasteDialog pasted={pasted} writer={writer} onClose={() => setPasted(undefined)} />}
    </>
  );
}
