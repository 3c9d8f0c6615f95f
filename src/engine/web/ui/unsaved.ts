/** The one guard of text that has been typed and not saved. */
import { createContext, useContext, useEffect, useLayoutEffect, useRef } from 'react';
import { t } from '../i18n';
import { confirm } from './confirm';

interface Guard {
  /** The dialogs that it stands in, outermost first. */
  dialogs: string[];
  isUnsaved(): boolean;
  isKeptAt(path: string): boolean;
}

const guards = new Set<Guard>();

export const EnclosingDialogs = createContext<string[]>([]);

const unsavedIn = (dialog?: string): Guard[] =>
  [...guards].filter((guard) => (dialog === undefined || guard.dialogs.includes(dialog)) && guard.isUnsaved());

/** With `path`, only what going there would lose counts. */
export const hasUnsaved = (path?: string): boolean =>
  unsavedIn().some((guard) => path === undefined || !guard.isKeptAt(path));

/** Each sends what is still waiting to be sent, and resolves when that has been answered. */
export const beforeLeaving = new Set<() => Promise<void>>();

export const sendWaiting = (): Promise<unknown> => Promise.all([...beforeLeaving].map((send) => send()));

/** Asks if anything is unsaved. It is for ways out that the router does not see, such as logging out. */
export async function mayLeave(): Promise<boolean> {
  await sendWaiting();
  return !hasUnsaved() || confirm({ title: t('FORM.LEAVE_TITLE'), body: t('FORM.LEAVE_BODY'), danger: true });
}

/** Closes a dialog, after asking if it holds something unsaved. Closing may navigate, which must not ask again. */
export function closeGuarded(dialog: string, close: () => void): void {
  const unsaved = unsavedIn(dialog);
  if (unsaved.length === 0) return close();
  void mayLeave().then((yes) => {
    if (!yes) return;
    for (const guard of unsaved) guards.delete(guard);
    close();
  });
}

/** Wraps what a dialog's own Close or Abort button does, so that it asks as Escape does. */
export function useGuardedClose(close: () => void): () => void {
  const dialog = useContext(EnclosingDialogs).at(-1);
  return () => (dialog === undefined ? close() : closeGuarded(dialog, close));
}

/**
 * While `isUnsaved` holds, asks before navigating, closing the tab, or closing a `Modal` that the caller stands in.
 * A function is asked at that moment, so it can tell of a save that has not been drawn yet.
 * `isKeptAt` names the addresses at which the caller stays on the screen.
 */
export function useUnsavedGuard(isUnsaved: boolean | (() => boolean), isKeptAt?: (path: string) => boolean): void {
  const dialogs = useContext(EnclosingDialogs);
  const latest = useRef({ isUnsaved, isKeptAt });
  useLayoutEffect(() => void (latest.current = { isUnsaved, isKeptAt }));
  useEffect(() => {
    const guard = {
      dialogs,
      isUnsaved: () =>
        typeof latest.current.isUnsaved === 'function' ? latest.current.isUnsaved() : latest.current.isUnsaved,
      isKeptAt: (path: string) => latest.current.isKeptAt?.(path) ?? false,
    };
    const warn = (event: BeforeUnloadEvent): void => void (guard.isUnsaved() && event.preventDefault());
    guards.add(guard);
    addEventListener('beforeunload', warn);
    return () => {
      guards.delete(guard);
      removeEventListener('beforeunload', warn);
    };
  }, [dialogs]);
}
