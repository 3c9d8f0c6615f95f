import { Box, Button, TextField } from '@mui/material';
import { ApiError, errorTexts, issueText, t, useAction, useUnsavedGuard } from 'haven-console/web';
import { useState, type ReactNode, type SyntheticEvent } from 'react';

interface CommentFormProps {
  /** The text of the comment that is being edited. */
  initial?: string;
  save(comment: string): Promise<unknown>;
  onAbort?(): void;
}

/** Under the field, a refusal of the text need not name it. */
function problemOf(error: unknown): string {
  const own = error instanceof ApiError && error.issues.find(({ param }) => param === 'comment');
  return own ? issueText(own) : errorTexts(error).join(' ');
}

/** What was typed stays until the server has taken it. */
export function CommentForm({ initial, save, onAbort }: CommentFormProps): ReactNode {
  const [text, setText] = useState(initial ?? '');
  const { run, error, isPending, reset } = useAction(() => save(text).then(() => setText('')), { inline: true });
  useUnsavedGuard(text.trim() !== (initial ?? '').trim());
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    void run();
  };
  return (
    <Box component="form" onSubmit={submit} sx={{ display: 'grid', gap: 1, mt: 1 }}>
      <TextField
        multiline
        minRows={2}
        autoFocus={Boolean(initial)}
        label={t(initial ? 'COMMENT.EDIT' : 'COMMENT.WRITE')}
        value={text}
        disabled={isPending}
        error={Boolean(error)}
        helperText={error ? problemOf(error) : undefined}
        onChange={({ target }) => {
          setText(target.value);
          if (error) reset();
        }}
      />
      <Box sx={{ display: 'flex', justifyContent: 'end', gap: 1 }}>
        {onAbort && <Button onClick={onAbort}>{t('ACTION.ABORT')}</Button>}
        <Button type="submit" variant="outlined" disabled={isPending || !text.trim()}>
          {t(initial ? 'ACTION.SAVE' : 'COMMENT.ADD')}
        </Button>
      </Box>
    </Box>
  );
}
