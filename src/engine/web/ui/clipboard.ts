import { t } from '../i18n';
import { toast } from './toast';

/** A plain-HTTP origin has no clipboard API. This way needs no selection, so it works inside a dialog too. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** Says in a toast whether it worked. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) return toast('error', t('CLIPBOARD.REFUSED'));
  }
  toast('success', t('CLIPBOARD.COPIED'));
}
