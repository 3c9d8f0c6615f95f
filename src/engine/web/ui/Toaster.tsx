import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../i18n';
import { Glyph } from './Glyph';
import { useSignal } from './signal';
import { TOAST_MS, toasts } from './toast';

const dismiss = (): void => toasts.set(toasts.get().slice(1));

export function Toaster(): ReactNode {
  const [notice] = useSignal(toasts);
  useEffect(() => {
    const timer = notice && setTimeout(dismiss, TOAST_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  if (!notice) return null;
  // In the body, since an open dialog hides the rest of the page from screen readers.
  return createPortal(
    <div
      className="toast"
      role={notice.tone === 'error' ? 'alert' : 'status'}
      style={{ '--tone': `var(--${notice.tone})` } as CSSProperties}
    >
      <span>{notice.text}</span>
      {notice.action && (
        <button type="button" className="toast-action" onClick={notice.action.run}>
          {notice.action.label}
        </button>
      )}
      <button type="button" className="icon-button" aria-label={t('ACTION.DISMISS')} onClick={dismiss}>
        <Glyph name="close" />
      </button>
    </div>,
    document.body,
  );
}
