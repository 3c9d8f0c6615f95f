import { useEffect, useLayoutEffect, useRef, useState, type DOMAttributes, type KeyboardEvent } from 'react';
import { useEvent } from 'react-admin';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { isEmpty } from '../../../../contract/kinds/kind';
import { t } from '../../../i18n';
import { useUnsavedGuard } from '../../../ui/unsaved';
import { formValuesOf, isSameValue, type FormValues } from '../../form/drafts';
import { isSettled } from '../../form/held-saves';
import { useFormFields } from '../../form/use-form-fields';
import type { Shown } from '../../kinds/kind';
import {
  controlsIn,
  insertText,
  isMenuButton,
  isTextBox,
  mainControlIn,
  replay,
  textsIn,
  whenDrawn,
} from './editor-controls';
import { focusOn, placeAfter } from './places';
import { setUnsaved, useSheet, type Move, type Opening, type Place, type Unsaved, type Values } from './sheet';

export interface CellFormProps extends Place {
  opening: Opening;
  /** What was typed here before, and refused. */
  refused?: Unsaved;
  save(typed: Unsaved): void;
}

interface CellForm {
  form: UseFormReturn<FormValues>;
  /** The row when the editor opened. Nothing that is read later overwrites what is being typed. */
  seen: Shown;
  attach(element: HTMLDivElement | null): void;
  handlers: DOMAttributes<HTMLElement>;
  /** Saves, or else keeps what was typed on the cell. The focus has gone elsewhere. */
  leave(): void;
}

/** Choosing from a list is the whole edit. */
const PICKED_KINDS = ['enum', 'reference'];

export function useCellForm({ record, field, opening, refused, save }: CellFormProps): CellForm {
  const sheet = useSheet();
  const fields = useFormFields();
  const [seen] = useState(record);
  const [stored] = useState(() => formValuesOf(fields, seen));
  const form = useForm<FormValues>({ mode: 'onChange', defaultValues: { ...stored, ...refused?.values } });
  const [editor, attach] = useState<HTMLDivElement | null>(null);
  const isClosed = useRef(false);
  const pickedMove = useRef<Move>('down');
  /** What the text boxes held at first, and after the last key. */
  const texts = useRef<{ first?: string[]; last?: string[] }>({});
  const place = { record: seen, field };

  const changed = (): Values =>
    Object.fromEntries(Object.entries(form.getValues()).filter(([name, value]) => !isSameValue(value, stored[name])));
  const isTouched = (): boolean =>
    Object.keys(changed()).length > 0 || !isSameValue(texts.current.last, texts.current.first);
  useUnsavedGuard(() => !isClosed.current && isTouched());

  const isOwnOpening = (): boolean => sheet.opening.get()?.serial === opening.serial;

  function close(move?: Move): void {
    isClosed.current = true;
    if (move) focusOn(sheet, placeAfter(sheet, place, move));
    if (isOwnOpening()) sheet.opening.set(undefined);
    if (move) replay(sheet);
  }

  const takeKeys = useEvent((takesKeys: boolean): void => {
    const current = sheet.opening.get();
    if (current && isOwnOpening()) sheet.opening.set({ ...current, takesKeys });
    if (takesKeys) replay(sheet);
  });

  function keepOnCell(): void {
    const problem = form.getFieldState(field.name).error?.message ?? t('CELL.NOT_SAVED');
    const { last = [] } = texts.current;
    // A text that cannot be read has no value to be made from again.
    const isOneText = last.length === 1 && !Array.isArray(form.getValues(field.name));
    const text = isOneText ? last[0] : last.join(' ').trim() || '…';
    if (isTouched()) setUnsaved(sheet, place, { ...place, values: isOneText ? {} : changed(), text, problem });
    close();
  }

  /** Without a move, the focus stays where it has gone. */
  const commit = useEvent(async (move?: Move): Promise<void> => {
    const focused = document.activeElement as HTMLElement;
    // On losing the focus an input completes its value, such as a word that is not yet a chip.
    if (move ?? editor?.contains(focused)) editor?.focus({ preventScroll: true });
    takeKeys(false);
    const isValid = (await isSettled(form)) && (!isTouched() || (await form.trigger(field.name)));
    if (isClosed.current) return;
    if (!isValid && !move) return keepOnCell();
    if (!isValid) {
      // They were meant for the next cell.
      sheet.typedAhead.length = 0;
      focused.focus();
      return takeKeys(true);
    }
    const values = changed();
    if (Object.keys(values).length > 0) save({ ...place, values });
    else setUnsaved(sheet, place);
    close(move);
  });

  function cancel(): void {
    setUnsaved(sheet, place);
    close('stay');
  }

  const start = useEvent((element: HTMLElement): void => {
    const control = mainControlIn(element) ?? element;
    control.focus({ preventScroll: true });
    texts.current = { first: textsIn(element), last: textsIn(element) };
    if (control.isContentEditable) {
      getSelection()?.selectAllChildren(control);
      if (!opening.isReplacing) getSelection()?.collapseToEnd();
    }
    if (isTextBox(control)) {
      control.select();
      if (refused?.text !== undefined && isEmpty(Object.keys(refused.values)) && refused.text !== control.value)
        insertText(refused.text);
      // Typing on a cell replaces its text, and F2 goes on from its end.
      const isReplacing = opening.isReplacing || field.reference;
      control.setSelectionRange(isReplacing ? 0 : control.value.length, control.value.length);
    }
    if (!isMenuButton(control)) return takeKeys(true);
    control.dispatchEvent(new MouseEvent('mousedown', { bubbles: true, cancelable: true }));
    // Once its menu has opened.
    setTimeout(() => takeKeys(true));
  });
  useLayoutEffect(() => (editor ? whenDrawn(editor, () => start(editor)) : undefined), [editor, start]);

  useEffect(() => {
    if (!PICKED_KINDS.includes(field.kind)) return undefined;
    const callback = ({ values, name }: { values: FormValues; name?: string }): void => {
      // A reference is also empty on the way to another name.
      if (name !== field.name || (field.reference && isEmpty(values[name])) || isSameValue(values[name], stored[name]))
        return;
      takeKeys(false);
      // After the list has closed and handed the focus back.
      setTimeout(() => void commit(pickedMove.current));
    };
    return form.subscribe({ name: field.name, formState: { values: true }, callback });
  }, [form, field, stored, commit, takeKeys]);

  // The row can go while its editor is open, as on Back or when the list cannot be read.
  const onGone = useEvent(() => !isClosed.current && editor && keepOnCell());
  useEffect(() => () => void onGone(), [onGone]);

  function moveOf({ key, shiftKey, ctrlKey, metaKey, target }: KeyboardEvent): Move | undefined {
    const control = target as HTMLElement;
    if (key === 'Tab') {
      const controls = editor ? controlsIn(editor) : [];
      const isLast = !controls.includes(control) || control === controls.at(shiftKey ? 0 : -1);
      return isLast ? (shiftKey ? 'previous' : 'next') : undefined;
    }
    if (key !== 'Enter') return undefined;
    if (ctrlKey || metaKey) return 'stay';
    if (control.matches('button') || control.isContentEditable || (shiftKey && control.matches('textarea')))
      return undefined;
    return shiftKey ? 'up' : 'down';
  }

  function finishBy(event: KeyboardEvent): void {
    const move = moveOf(event);
    if (!move) return;
    event.preventDefault();
    event.stopPropagation();
    void commit((pickedMove.current = move));
  }

  /** Menus and dialogs that the input has opened keep their own keys. */
  const isOwn = ({ target, currentTarget, nativeEvent }: KeyboardEvent): boolean =>
    currentTarget.contains(target as Node) && !nativeEvent.isComposing;

  return {
    form,
    seen,
    attach,
    leave: () => void commit(),
    handlers: {
      onInput: ({ currentTarget }) => void (texts.current.last = textsIn(currentTarget)),
      onKeyDownCapture(event) {
        const control = event.target as HTMLElement;
        if (!isOwn(event) || control.ariaExpanded === 'true') return;
        if (event.key === 'Escape') {
          event.stopPropagation();
          cancel();
        } else if (isMenuButton(control) || event.ctrlKey || event.metaKey) finishBy(event);
      },
      onKeyDown(event) {
        if (isOwn(event) && !event.defaultPrevented) finishBy(event);
      },
    },
  };
}
