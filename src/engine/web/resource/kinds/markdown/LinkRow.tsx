import { Button, TextField } from '@mui/material';
import type { Editor } from '@tiptap/react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../../i18n';
import { isSafeLink } from './parser';

/** Asks for the address of the link on the selected text. An empty one removes the link. */
export function LinkRow({ editor, onDone }: { editor: Editor; onDone(): void }): ReactNode {
  const [address, setAddress] = useState(String(editor.getAttributes('link').href ?? ''));
  const [isRefused, setRefused] = useState(false);

  function apply(): void {
    const href = address.trim();
    if (href && !isSafeLink(href)) return setRefused(true);
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!href) chain.unsetLink().run();
    else if (editor.state.selection.empty && !editor.isActive('link'))
      chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] }).run();
    else chain.setLink({ href }).run();
    onDone();
  }

  /** Neither key may reach the form, which it would save or close. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Enter') return apply();
    editor.commands.focus();
    onDone();
  }

  return (
    <div className="link-row">
      <TextField
        autoFocus
        label={t('MARKDOWN.ADDRESS')}
        placeholder="https://"
        value={address}
        error={isRefused}
        helperText={isRefused && t('VALIDATION.INVALID_URL')}
        onChange={({ target }) => setAddress(target.value)}
        onKeyDown={onKeyDown}
      />
      <Button onClick={apply}>{t('MARKDOWN.APPLY')}</Button>
    </div>
  );
}
