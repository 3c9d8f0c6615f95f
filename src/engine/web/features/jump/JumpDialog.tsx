import { Box, Dialog, InputBase, Typography } from '@mui/material';
import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { t } from '../../i18n';
import { reveal } from '../../ui/reveal';
import { useTargets, type Target } from './use-targets';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const LIST_STYLE = {
  maxHeight: '55vh',
  overflowY: 'auto',
  '& > div': {
    display: 'flex',
    justifyContent: 'space-between',
    gap: 2,
    mx: 1,
    px: 1.5,
    py: 1,
    borderRadius: 1,
    cursor: 'pointer',
    overflowWrap: 'anywhere',
  },
  '& > div:hover, & > [aria-selected=true]': { bgcolor: 'var(--tint)' },
  '& small': { flex: 'none' },
};

export default function JumpDialog({ onClose }: { onClose(): void }): ReactNode {
  const navigate = useNavigate();
  const [{ typed, active, isEntered }, setState] = useState<{ typed: string; active: number; isEntered?: boolean }>({
    typed: '',
    active: 0,
  });
  const { targets, isSearching, mayBeMore, failure } = useTargets(typed);
  const go = (target: Target | undefined): void => {
    if (!target) return;
    onClose();
    void navigate(target.path);
  };
  const steer = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    if (step) setState({ typed, active: (active + step + targets.length) % (targets.length || 1) });
    else if (targets.length === 0 && isSearching) setState({ typed, active, isEntered: true });
    else go(targets[active]);
  };
  // Enter came before the search had answered.
  useEffect(() => void (isEntered && go(targets[0])));
  const combobox = {
    role: 'combobox',
    'aria-label': t('JUMP.TITLE'),
    'aria-expanded': true,
    'aria-controls': 'targets',
    maxLength: 255,
  };

  return (
    <Dialog
      open
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': t('JUMP.TITLE'), sx: { alignSelf: 'start', mt: 9, pb: 1 } } }}
    >
      <InputBase
        autoFocus
        value={typed}
        placeholder={t('JUMP.HINT')}
        inputProps={{ ...combobox, 'aria-activedescendant': targets[active] && `target-${active}` }}
        onChange={({ target }) => setState({ typed: target.value, active: 0 })}
        onKeyDown={steer}
        sx={{ mb: 1, px: 2.5, py: 1.5, borderBottom: 1, borderColor: 'divider', '& input': { outline: 0 } }}
      />
      <Box id="targets" role="listbox" aria-label={t('JUMP.TITLE')} sx={LIST_STYLE}>
        {targets.map((target, index) => (
          <div
            key={target.path}
            id={`target-${index}`}
            role="option"
            aria-selected={index === active}
            ref={index === active ? reveal : undefined}
            onClick={() => go(target)}
          >
            {target.title} <small className="muted">{target.kind}</small>
          </div>
        ))}
      </Box>
      <Typography role="status" color="textSecondary" sx={{ px: 2.5 }}>
        {failure ?? (targets.length === 0 && t(isSearching ? 'SHELL.LOADING' : 'LIST.NO_MATCH'))}
        {mayBeMore && <small>{t('LIST.FIRST_FEW')}</small>}
      </Typography>
    </Dialog>
  );
}
