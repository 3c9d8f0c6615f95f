/** The keys, the mouse and the clipboard over a table's cells. */
import { useEffect, useRef, type DOMAttributes, type KeyboardEvent, type MouseEvent } from 'react';
import { useEvent } from 'react-admin';
import { isFileField, type Field } from '../../../../contract/catalog';
import { t } from '../../../i18n';
import { copyText } from '../../../ui/clipboard';
import { toast } from '../../../ui/toast';
import { useScreen } from '../../screen';
import { CELL, elementAt, focusOn, placeAt, placeOf, positionOf, rangeBetween, type Position } from './places';
import { setUnsaved, unsavedAt, useSheet, withEditing, type CellRange, type Key, type Place } from './sheet';

/** Their inputs are too large for a cell, and use Enter and Tab themselves. */
const needsTheForm = (field: Field): boolean =>
  isFileField(field) || ['markdown', 'group', 'list'].includes(field.kind);

const ROWS_A_LEAP = 10;

/** How long a click on a title waits, in case it is the first half of a double click. */
const DOUBLE_CLICK_MS = 220;

const isTyping = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  // AltGr comes as Ctrl and Alt together.
  [...key].length === 1 && !metaKey && (!ctrlKey || altKey);

const isInEditor = (target: EventTarget): boolean => Boolean((target as Element).closest('.cell-editor'));

/** By the key's place where the layout has no Latin letters. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toLowerCase();

function destinationOf({ key, ctrlKey, metaKey }: KeyboardEvent, { row, column }: Position): Position | undefined {
  const isFar = ctrlKey || metaKey;
  const step = isFar ? Infinity : 1;
  const destinations: Record<string, Position> = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - ROWS_A_LEAP, column },
    PageDown: { row: row + ROWS_A_LEAP, column },
    Home: { row: isFar ? 0 : row, column: 0 },
    End: { row: isFar ? Infinity : row, column: Infinity },
  };
  return destinations[key];
}

/** Gives the handlers for the element around the table. */
export function useCursor(): DOMAttributes<HTMLElement> {
  const sheet = useSheet();
  const { base, open } = useScreen();
  /** The corner of the range that is opposite the focus. */
  const anchor = useRef<Place>(undefined);
  const dragged = useRef<Place>(undefined);
  const openings = useRef(0);
  const clicking = useRef<number>(undefined);

  const rangeTo = (place: Place): CellRange => rangeBetween(sheet, anchor.current ?? place, place);

  function unmark(): void {
    anchor.current = undefined;
    for (const cell of sheet.drawn.region?.querySelectorAll('[data-in-range]') ?? [])
      cell.removeAttribute('data-in-range');
  }

  /** With `from`, it selects the range between the two. */
  function select(to: Place | undefined, from?: Place): void {
    focusOn(sheet, to);
    unmark();
    if (!to || !from) return;
    anchor.current = from;
    getSelection()?.removeAllRanges();
    const { rows, columns } = rangeTo(to);
    for (const record of rows)
      for (const field of columns) elementAt(sheet, { record, field })?.setAttribute('data-in-range', '');
  }

  function edit(place: Place, keys: Key[] = []): void {
    if (!sheet.drawn.mayEdit(place)) return toast('info', t('CELL.READ_ONLY'));
    // What is typed on would land in the form's first field.
    if (needsTheForm(place.field) && keys.length > 0) return toast('info', t('CELL.IN_THE_FORM'));
    if (needsTheForm(place.field)) return open(`${base}/edit/${place.record.id}`);
    select(place);
    sheet.isHolding.set(true);
    sheet.typedAhead.unshift(...keys);
    sheet.opening.set({ ...place, serial: ++openings.current, takesKeys: false, isReplacing: keys.length > 0 });
  }

  function paste(text: string, place: Place): void {
    const range = rangeTo(place);
    withEditing(sheet, (editing) => editing.paste(text, range));
  }

  /** Each of these says whether it took the key. */
  function moveBy(event: KeyboardEvent, place: Place): boolean {
    const to = !event.altKey && destinationOf(event, positionOf(sheet, place));
    if (to) select(placeAt(sheet, to), event.shiftKey ? (anchor.current ?? place) : undefined);
    return Boolean(to);
  }

  function command(event: KeyboardEvent, place: Place): boolean {
    const letter = letterOf(event);
    if (letter === 'a')
      select(placeAt(sheet, { row: 0, column: 0 }), placeAt(sheet, { row: Infinity, column: Infinity }));
    else if (letter === 'y' || (letter === 'z' && event.shiftKey)) withEditing(sheet, ({ redo }) => redo());
    else if (letter !== 'z') return false;
    else if (unsavedAt(sheet, place)?.problem) setUnsaved(sheet, place);
    else withEditing(sheet, ({ undo }) => undo());
    return true;
  }

  function escape(place: Place): void {
    if (unsavedAt(sheet, place)?.problem) setUnsaved(sheet, place);
    else if (anchor.current) unmark();
    else sheet.drawn.region?.focus({ preventScroll: true });
  }

  function act(event: KeyboardEvent, place: Place): boolean {
    const { key, shiftKey } = event;
    const cell = event.target as HTMLElement;
    const control = cell.querySelector<HTMLElement>('a, button');
    if (key === 'Tab') {
      const field = sheet.drawn.columns[positionOf(sheet, place).column + (shiftKey ? -1 : 1)];
      if (field) select({ ...place, field });
      // At the row's ends, Tab goes on to its tick and its buttons.
      return Boolean(field);
    }
    if (key === 'Escape') escape(place);
    else if (key === ' ' && shiftKey) cell.parentElement?.querySelector<HTMLElement>('.tick input')?.click();
    else if (key === ' ' || (key === 'Enter' && !sheet.drawn.mayEdit(place))) control?.click();
    else if (key === 'F2' || key === 'Enter') edit(place);
    else if ((key === 'Delete' || key === 'Backspace') && anchor.current) paste('', place);
    else if (key === 'Delete' || key === 'Backspace') edit(place, [{ key: 'Delete', shiftKey }]);
    else if (isTyping(event)) edit(place, [{ key, shiftKey }]);
    else return false;
    return true;
  }

  /** Keeps what is pressed while an editor is on its way or closing, so that quick typing loses nothing. */
  function keep(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (sheet.opening.get()?.takesKeys !== false) return;
    if (key === 'Escape' && !isInEditor(event.target)) giveUpOpening();
    else if (isTyping(event) || /^(Enter|Tab|F2|Backspace|Escape|Home|End|Arrow\w+)$/.test(key))
      sheet.typedAhead.push({ key, shiftKey });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function giveUpOpening(): void {
    sheet.typedAhead.length = 0;
    sheet.opening.set(undefined);
  }

  function press(event: KeyboardEvent): boolean {
    const target = event.target as HTMLElement;
    const place = placeOf(sheet, target);
    if (place && target.matches(CELL)) {
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
      return moveBy(event, place) || (isCommand ? command(event, place) : act(event, place));
    }
    if (place && target.matches('a, button')) return event.key === 'F2' ? act(event, place) : moveBy(event, place);
    // The arrows lead into the cells from the table as a whole, and from a row's tick.
    const row = target.matches('tbody .tick input') ? target.closest('tr') : target === event.currentTarget && target;
    const first = row && /^Arrow(Down|Right)$/.test(event.key) && placeOf(sheet, row.querySelector(CELL));
    if (first) select(first);
    return Boolean(first);
  }

  const onClipboard = useEvent((event: ClipboardEvent): void => {
    const place = document.activeElement?.matches(CELL) && placeOf(sheet, document.activeElement);
    if (!place || sheet.opening.get()) return;
    if (event.type === 'paste') {
      if (event.clipboardData?.types.includes('text/plain')) paste(event.clipboardData.getData('text/plain'), place);
      return event.preventDefault();
    }
    // Words that were selected inside a cell are copied as they are.
    if (getSelection()?.toString()) return;
    event.preventDefault();
    const range = rangeTo(place);
    const text = sheet.editing.get()?.textOf(range);
    if (text === undefined) return withEditing(sheet, ({ textOf }) => void copyText(textOf(range)));
    event.clipboardData?.setData('text/plain', text);
    toast('success', t('CLIPBOARD.COPIED'));
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('copy', onClipboard, { signal });
    document.addEventListener('paste', onClipboard, { signal });
    // Whatever is done next takes the place of a click on a title that is still waiting.
    for (const type of ['pointerdown', 'keydown'])
      document.addEventListener(type, () => clearTimeout(clicking.current), { signal, capture: true });
    document.addEventListener('mouseup', () => (dragged.current = undefined), { signal });
    return () => {
      listening.abort();
      clearTimeout(clicking.current);
    };
  }, [onClipboard]);

  const placeUnder = ({ target }: MouseEvent): Place | undefined =>
    isInEditor(target) ? undefined : placeOf(sheet, target);

  return {
    onKeyDownCapture: keep,
    onKeyDown(event) {
      if (!event.defaultPrevented && !isInEditor(event.target) && press(event)) event.preventDefault();
    },
    onFocus({ target, currentTarget }) {
      unmark();
      if (!target.matches(CELL)) return;
      sheet.isWanted.set(true);
      // An editor that has not arrived yet is no longer wanted.
      if (sheet.opening.get() && !currentTarget.querySelector('.cell-editor')) giveUpOpening();
    },
    onMouseDown(event) {
      const place = placeUnder(event);
      if (!place || event.button !== 0 || (event.target as Element).closest('a, button')) return;
      if (event.shiftKey) event.preventDefault();
      select(place, event.shiftKey ? (anchor.current ?? placeOf(sheet, document.activeElement)) : undefined);
      dragged.current = anchor.current ?? place;
    },
    onMouseOver(event) {
      const place = dragged.current && event.buttons === 1 && placeUnder(event);
      if (place && (anchor.current || elementAt(sheet, place) !== document.activeElement))
        select(place, dragged.current);
    },
    onClickCapture(event) {
      const link = (event.target as Element).closest<HTMLElement>('a.opens');
      const place = link && placeUnder(event);
      const isByMouse = event.detail > 0 && (event.nativeEvent as PointerEvent).pointerType !== 'touch';
      if (!place || !isByMouse || event.ctrlKey || event.metaKey || event.shiftKey || !sheet.drawn.mayEdit(place))
        return;
      event.preventDefault();
      event.stopPropagation();
      if (event.detail === 1) clicking.current = window.setTimeout(() => link.click(), DOUBLE_CLICK_MS);
    },
    onDoubleClick(event) {
      const place = placeUnder(event);
      // Where nothing can be edited, a double click selects a word as usual.
      if (place && sheet.drawn.mayEdit(place) && !(event.target as Element).closest('button')) edit(place);
    },
  };
}
