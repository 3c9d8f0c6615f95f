import { Button, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { t } from '../i18n';
import { deferred } from './deferred';
import { openQuestion } from './confirm';
import { useSignal } from './signal';
import { useLeaveBlocker } from './use-leave-blocker';

/** Puts the console's questions, among them the one before unsaved text is left. */
export function ConfirmDialog(): ReactNode {
  const question = useSignal(openQuestion);
  useLeaveBlocker();
  // A question must not outlive the account that it was put to.
  useEffect(() => () => openQuestion.get()?.answer(), []);
  if (!question) return null;
  return (
    <deferred.Dialog open maxWidth="xs" onClose={() => question.answer()} aria-describedby="question">
      <DialogTitle>{question.title}</DialogTitle>
      <DialogContent id="question">
        {question.name && (
          <Typography sx={{ mb: 1, fontWeight: 650, overflowWrap: 'anywhere' }}>{question.name}</Typography>
        )}
        <Typography color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
          {question.body}
        </Typography>
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <Button autoFocus onClick={() => question.answer()}>
          {t('ACTION.ABORT')}
        </Button>
        {Object.entries(question.answers).map(([answer, label], index, all) => (
          <Button
            key={answer}
            variant={index === all.length - 1 ? 'contained' : 'outlined'}
            color={question.danger && index === all.length - 1 ? 'error' : 'primary'}
            onClick={() => question.answer(answer)}
          >
            {label}
          </Button>
        ))}
      </DialogActions>
    </deferred.Dialog>
  );
}
