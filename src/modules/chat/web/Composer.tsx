import SendIcon from '@mui/icons-material/SendOutlined';
import { IconButton, TextField } from '@mui/material';
import { checkText, issueText, t } from 'haven-console/web';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { draftIn } from './draft';
import { post } from './outbox';

const LIMITS = { maxLength: 500 };

/** Enter sends, and Shift+Enter breaks the line. What is typed is kept as a draft. */
export function Composer({ chatId, mayWrite }: { chatId: number; mayWrite: boolean }): ReactNode {
  const [draft] = useState(() => draftIn(chatId));
  const [text, setText] = useState(() => draft.read()?.text ?? '');
  const change = (next: string): void => {
    draft.write(next.trim() ? { text: next } : undefined);
    setText(next);
  };
  const checked = checkText(text, LIMITS, true);
  const problem = mayWrite ? 'issue' in checked && issueText(checked.issue) : t('CHAT.READ_ONLY');
  const isReady = !problem && text.trim() !== '';
  const send = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!isReady) return;
    post(chatId, text);
    change('');
  };
  return (
    <form onSubmit={send}>
      <TextField
        multiline
        maxRows={5}
        value={text}
        placeholder={t('CHAT.WRITE')}
        error={mayWrite && Boolean(problem)}
        disabled={!mayWrite && !text}
        helperText={problem}
        slotProps={{ formHelperText: { disabled: false }, htmlInput: { 'aria-label': t('CHAT.WRITE') } }}
        onChange={({ target }) => change(target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) send(event);
        }}
      />
      <IconButton type="submit" color="primary" disabled={!isReady} aria-label={t('SOCKET.SEND')}>
        <SendIcon />
      </IconButton>
    </form>
  );
}
