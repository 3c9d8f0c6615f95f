import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { t } from '../i18n';
import { openQuestion } from './confirm';
import { useSignal } from './signal';

export function ConfirmDialog(): ReactNode {
  const question = useSignal(openQuestion);
  // A question must not outlive the account that it was put to.
  useEffect(() => () => openQuestion.get()?.answer(false), []);
  if (!question) return null;
  return (
    <Dialog open maxWidth="xs" onClose={() => question.answer(false)} aria-describedby="question">
      <DialogTitle>{question.title}</DialogTitle>
      <DialogContent id="question">
        {question.name && (
          <Typography sx={{ mb: 1, fontWeight: 650, overflowWrap: 'anywhere' }}>{question.name}</Typography>
        )}
        <Typography color="textSecondary">{question.body}</Typography>
      </DialogContent>
      <DialogActions>
        <Button autoFocus onClick={() => question.answer(false)}>
          {t('ACTION.ABORT')}
        </Button>
        <Button variant="contained" color={question.danger ? 'error' : 'primary'} onClick={() => question.answer(true)}>
          {t('ACTION.OK')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
