import { Box, Button, DialogActions, DialogContent, TextField, Typography } from '@mui/material';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { Link, useLocation } from 'react-router';
import { t } from '../../i18n';
import { Glyph } from '../../ui/Glyph';
import { Modal } from '../../ui/Modal';
import { usePreference } from './use-preference';

const MAX_VIEWS = 50;

export default function ViewsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { views = [], change } = usePreference();
  const { search } = useLocation();
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const without = (gone: string): typeof views => views.filter((view) => view.name !== gone);
  const save = (event: SyntheticEvent): void => {
    event.preventDefault();
    const query = new URLSearchParams(search);
    query.delete('page');
    change?.({ views: [...without(name), { name, query: query.toString() }] });
    setTyped('');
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
              onClick={() => change?.({ views: without(view.name) })}
            >
              <Glyph name="remove" />
            </button>
          </Box>
        ))}
        <Box component="form" onSubmit={save} sx={{ display: 'flex', alignItems: 'start', gap: 1, mt: 2.5 }}>
          <TextField
            label={t('GRID.VIEW_NAME')}
            helperText={t(without(name).length < views.length ? 'GRID.VIEW_REPLACES' : 'GRID.VIEW_HINT')}
            value={typed}
            slotProps={{ htmlInput: { maxLength: 40 } }}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button
            type="submit"
            variant="outlined"
            disabled={!name || without(name).length >= MAX_VIEWS}
            sx={{ flex: 'none' }}
          >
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
