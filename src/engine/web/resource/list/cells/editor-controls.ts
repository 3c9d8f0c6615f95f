/** An editor holds a kind's own input, or a project's. These work it through the page, as a person would. */
import type { Key, Sheet } from './sheet';

const CONTROLS = 'input, textarea, select, button, [role="combobox"], [contenteditable="true"]';

/** Those that Tab stops at. The buttons inside a text field are left to the mouse. */
export const controlsIn = (editor: Element): HTMLElement[] =>
  [...editor.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      control.getAttribute('tabindex') !== '-1' &&
      !control.matches(':disabled, [aria-disabled="true"], [aria-hidden="true"], .MuiInputAdornment-root *') &&
      control.getClientRects().length > 0,
  );

export const isTextBox = (control: unknown): control is HTMLInputElement | HTMLTextAreaElement =>
  (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) && control.selectionStart !== null;

export const isMenuButton = (control: Element): boolean => control.matches('div[role="combobox"]');

export function mainControlIn(editor: Element): HTMLElement | undefined {
  const controls = controlsIn(editor);
  return controls.find((control) => isTextBox(control) || control.isContentEditable) ?? controls[0];
}

export const textsIn = (editor: Element): string[] =>
  controlsIn(editor)
    .filter(isTextBox)
    .map(({ value }) => value);

const sendKey = ({ key, shiftKey }: Key): void =>
  void document.activeElement?.dispatchEvent(
    new KeyboardEvent('keydown', { key, shiftKey, bubbles: true, cancelable: true }),
  );

/** Through the browser's own editing, so that the input hears of it and Ctrl+Z takes it back. */
export const insertText = (text: string): void =>
  void (text ? document.execCommand('insertText', false, text) : document.execCommand('delete'));

/** Calls back once the input is there, which may take a download. Gives the function that stops waiting. */
export function whenDrawn(editor: Element, then: () => void): () => void {
  const observer = new MutationObserver(check);
  let isWaiting = true;
  function stop(): void {
    isWaiting = false;
    observer.disconnect();
  }
  function check(): void {
    if (!isWaiting || editor.querySelector('.MuiSkeleton-root')) return;
    stop();
    then();
  }
  observer.observe(editor, { childList: true, subtree: true });
  // Not at once, since React hears no event while it draws.
  queueMicrotask(check);
  return stop;
}

/** Presses the keys that were typed ahead, until they open or close an editor, which then calls this again. */
export function replay({ typedAhead, opening }: Sheet): void {
  while (typedAhead.length > 0 && opening.get()?.takesKeys !== false) {
    const pressed = typedAhead.shift() as Key;
    const target = document.activeElement;
    const isText = isTextBox(target) || (target as HTMLElement | null)?.isContentEditable;
    if (isText && /^(Delete|Backspace)$/.test(pressed.key)) insertText('');
    else if (isText && [...pressed.key].length === 1) insertText(pressed.key);
    else if (isText && /^(Home|End|Arrow(Left|Right))$/.test(pressed.key)) moveCaret(pressed);
    else if (pressed.key === ' ' && target?.matches('[type="checkbox"]')) (target as HTMLElement).click();
    else sendKey(pressed);
  }
}

function moveCaret({ key, shiftKey }: Key): void {
  const direction = /Home|Left/.test(key) ? 'backward' : 'forward';
  getSelection()?.modify(
    shiftKey ? 'extend' : 'move',
    direction,
    key.startsWith('Arrow') ? 'character' : 'lineboundary',
  );
}
