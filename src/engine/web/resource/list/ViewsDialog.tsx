import { Box, Button, DialogActions, DialogContent, TextField, Typography } from '@mui/material';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { Link, useLocation } from 'react-router';
import { useAction } from '../../data/use-action';
import { t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import { Modal } from '../../ui/Modal';
import { usePreference } from './use-preference';

export default function ViewsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { views = [], save } = usePreference();
  const { search } = useLocation();
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const saving = useAction(async () => {
    const query = new URLSearchParams(search);
    query.delete('page');
    await save({ saveView: { name, query: query.toString() } });
    setTyped((now) => (now === typed ? '' : now));
  });
  const deleting = useAction((deleteView: string) => save({ deleteView }), { subjectOf: (view) => view });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    void saving.run();
  };

  return (
    <Modal title={t('GRID.VIEWS')} width="xs" onClose={onClose}>
      <DialogContent>
        {views.length === 0 && <Typography color="textSecondary">{t('GRID.NO_VIEWS')}</Typography>}
        {views.map((view) => (
          <Box
            key={view.name}
            sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', overflowWrap: 'anywhere' }}
          >
            <Link to={{ search: view.query }} onClick={onClose}>
              {view.name}
            </Link>
            <button
              type="button"
              className="icon-button"
              aria-label={t('LIST.ACTION_ON', { action: t('ACTION.DELETE'), name: view.name })}
              onClick={() => void deleting.run(view.name)}
            >
              <Glyph name="remove" />
            </button>
          </Box>
        ))}
        <Box component="form" onSubmit={submit} sx={{ display: 'flex', alignItems: 'start', gap: 1, mt: 2.5 }}>
          <TextField
            label={t('GRID.VIEW_NAME')}
            helperText={t(views.some((view) => view.name === name) ? 'GRID.VIEW_REPLACES' : 'GRID.VIEW_HINT')}
            value={typed}
            slotProps={{ htmlInput: { maxLength: 40 } }}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" variant="outlined" disabled={!name} sx={{ flex: 'none' }}>
            {t('ACTION.SAVE')}
          </Button>
        </Box>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
