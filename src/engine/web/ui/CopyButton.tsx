import type { ReactNode } from 'react';
import { t } from '../i18n';
import { copyText } from './clipboard';
import { Glyph } from './Glyph';

/** Light enough for every row of a grid. `name` says what it copies. */
export function CopyButton({ text, name }: { text: string; name: string }): ReactNode {
  const label = t('CLIPBOARD.COPY', { name });
  return (
    <button type="button" className="icon-button" title={label} aria-label={label} onClick={() => void copyText(text)}>
      <Glyph name="copy" size={16} />
    </button>
  );
}
