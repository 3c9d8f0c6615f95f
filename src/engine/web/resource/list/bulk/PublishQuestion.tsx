import { Button, DialogActions, DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import { useAction } from '../../../data/use-action';
import { t } from '../../../i18n';
import { PUBLISHING, type Publishing } from '../publish-actions';

interface PublishQuestionProps {
  publishing: Publishing;
  apply(values: Record<string, unknown>): Promise<void>;
  onClose(): void;
}

/** A bulk edit whose values are given. */
export function PublishQuestion({ publishing, apply, onClose }: PublishQuestionProps): ReactNode {
  const action = useAction(() => apply(PUBLISHING[publishing]));
  return (
    <>
      <DialogContent>{t(`PUBLICATION.EFFECT.${publishing}`)}</DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.ABORT')}</Button>
        <Button autoFocus variant="contained" onClick={() => void action.run()}>
          {t(`PUBLICATION.${publishing}`)}
        </Button>
      </DialogActions>
    </>
  );
}
