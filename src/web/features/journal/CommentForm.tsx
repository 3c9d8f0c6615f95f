import { Box, Button, TextField } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { errorTexts } from '../../data/errors';
import { t } from '../../i18n';

interface CommentFormProps {
  /** The text of the comment that is being edited. */
  initial?: string;
  save(comment: string): Promise<unknown>;
  onAbort?(): void;
}

/** What was typed stays until the server has taken it. */
export function CommentForm({ initial, save, onAbort }: CommentFormProps): ReactNode {
  const [text, setText] = useState(initial ?? '');
  const { mutate, error, isPending, reset } = useMutation({ mutationFn: save, onSuccess: () => setText('') });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    mutate(text);
  };
  return (
    <Box component="form" onSubmit={submit} sx={{ display: 'grid', gap: 1, mt: 1 }}>
      <TextField
        multiline
        minRows={2}
        autoFocus={Boolean(initial)}
        label={t(initial ? 'COMMENT.EDIT' : 'COMMENT.WRITE')}
        value={text}
        error={Boolean(error)}
        helperText={error && errorTexts(error).join(' ')}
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
