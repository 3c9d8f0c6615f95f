import SendIcon from '@mui/icons-material/SendOutlined';
import { IconButton, TextField } from '@mui/material';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { checkText } from '../../../contract/kinds/text';
import { issueText } from '../../data/errors';
import { t } from '../../i18n';

const LIMITS = { maxLength: 500 };

/** Enter sends, and Shift+Enter breaks the line. */
export function Composer({ onSend }: { onSend(message: string): void }): ReactNode {
  const [text, setText] = useState('');
  const checked = checkText(text, LIMITS, true);
  const problem = 'issue' in checked && issueText(checked.issue);
  const isReady = !problem && text.trim() !== '';
  const send = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!isReady) return;
    onSend(text);
    setText('');
  };
  return (
    <form onSubmit={send}>
      <TextField
        multiline
        maxRows={5}
        value={text}
        placeholder={t('CHAT.WRITE')}
        error={Boolean(problem)}
        helperText={problem}
        slotProps={{ htmlInput: { 'aria-label': t('CHAT.WRITE') } }}
        onChange={({ target }) => setText(target.value)}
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
