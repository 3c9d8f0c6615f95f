import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { errorTexts } from '../data/errors';
import { t } from '../i18n';

interface EmptyStateProps {
  icon?: ReactNode;
  title: string;
  /** What to do about it. */
  hint?: string;
  children?: ReactNode;
}

export function EmptyState({ icon, title, hint, children }: EmptyStateProps): ReactNode {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', gap: 1, px: 2, py: 7, textAlign: 'center' }}>
      {icon && (
        <Box sx={{ display: 'grid', p: 2, mb: 1, borderRadius: '50%', bgcolor: 'var(--tint)', color: 'primary.main' }}>
          {icon}
        </Box>
      )}
      <Typography variant="h2">{title}</Typography>
      {hint && (
        <Typography color="textSecondary" sx={{ maxWidth: 440 }}>
          {hint}
        </Typography>
      )}
      {children && <Box sx={{ display: 'flex', gap: 1, mt: 1 }}>{children}</Box>}
    </Box>
  );
}

export function LoadFailure({ error, retry }: { error: unknown; retry(): unknown }): ReactNode {
  return (
    <EmptyState title={t('SHELL.LOAD_FAILED')} hint={errorTexts(error).join(' ')}>
      <Button variant="outlined" onClick={() => void retry()}>
        {t('ACTION.RETRY')}
      </Button>
    </EmptyState>
  );
}
