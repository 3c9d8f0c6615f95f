import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNotificationContext, useTakeUndoableMutation, useTranslate, type UndoableMutation } from 'react-admin';
import { wordingOfFailure } from '../data/stock-forms';
import { toasts, type Notice } from '../ui/toast';
import { beforeLeaving } from '../ui/unsaved';

/** Shows the notice with an Undo button. The change is sent as soon as the toast goes, in whatever way. */
function offerUndo(notice: Notice, label: string, mutation: UndoableMutation, queryClient: QueryClient): void {
  const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
  function settle(isUndo: boolean): void {
    unsubscribe();
    beforeLeaving.delete(sendNow);
    removeEventListener('beforeunload', warn);
    toasts.set(toasts.get().filter((other) => other !== shown));
    mutation({ isUndo });
  }
  function sendNow(): Promise<void> {
    return new Promise((resolve) => {
      const stop = queryClient.getMutationCache().subscribe(({ type }) => {
        if (type !== 'updated' || queryClient.isMutating() > 0) return;
        stop();
        resolve();
      });
      settle(false);
    });
  }
  const shown = { ...notice, action: { label, run: () => settle(true) } };
  toasts.set([shown]);
  const unsubscribe = toasts.subscribe(() => toasts.get().includes(shown) || settle(false));
  beforeLeaving.add(sendNow);
  addEventListener('beforeunload', warn);
}

/** Takes what react-admin's `useNotify` is given, and shows it as the console's own toasts. */
export function Notifications(): null {
  const { notifications, takeNotification } = useNotificationContext();
  const takeMutation = useTakeUndoableMutation();
  const translate = useTranslate();
  const queryClient = useQueryClient();
  useEffect(() => {
    const next = notifications.length > 0 && takeNotification();
    if (!next) return;
    const { message, type: tone, notificationOptions: { messageArgs, undoable } = {} } = next;
    const text = typeof message === 'string' ? (wordingOfFailure(message) ?? translate(message, messageArgs)) : message;
    const mutation = undoable && takeMutation();
    if (mutation) offerUndo({ tone, text }, translate('ra.action.undo'), mutation, queryClient);
    else toasts.set([{ tone, text }]);
  }, [notifications, takeNotification, takeMutation, translate, queryClient]);
  return null;
}
