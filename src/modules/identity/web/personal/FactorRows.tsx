import { Box, IconButton, Typography } from '@mui/material';
import type { SecurityKey } from 'haven-console/client';
import { Badge, formatDay, Glyph, t } from 'haven-console/web';
import type { ReactNode } from 'react';

interface FactorRowProps {
  title: string;
  hint: string;
  isOn?: boolean;
  actions: ReactNode;
  children?: ReactNode;
}

export function FactorRow({ title, hint, isOn, actions, children }: FactorRowProps): ReactNode {
  return (
    <Box role="group" aria-label={title} sx={{ py: 2, borderTop: 1, borderColor: 'divider' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography variant="h3">{title}</Typography>
        {isOn !== undefined && (
          <Badge color={isOn ? 'success' : 'muted'}>{t(isOn ? 'FACTORS.ON' : 'FACTORS.OFF')}</Badge>
        )}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'end', gap: 1, ml: 'auto' }}>{actions}</Box>
      </Box>
      <Typography color="textSecondary" sx={{ mt: 0.5, fontSize: 14 }}>
        {hint}
      </Typography>
      {children}
    </Box>
  );
}

interface KeyRowProps {
  device: SecurityKey;
  onRename(): void;
  onDelete(): void;
}

export function KeyRow({
  device: { devicename: name, createdAt, lastUsedAt },
  onRename,
  onDelete,
}: KeyRowProps): ReactNode {
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        mt: 1,
        py: 0.5,
        pl: 1.5,
        borderRadius: 1,
        bgcolor: 'background.default',
      }}
    >
      <Box sx={{ display: 'grid', flex: 1, overflowWrap: 'anywhere' }}>
        <strong>{name}</strong>
        <small className="muted">
          {t(lastUsedAt ? 'FACTORS.KEY_USED' : 'FACTORS.KEY_ADDED', { date: formatDay(lastUsedAt ?? createdAt) })}
        </small>
      </Box>
      <IconButton aria-label={t('LIST.ACTION_ON', { action: t('FACTORS.RENAME'), name })} onClick={onRename}>
        <Glyph name="edit" />
      </IconButton>
      <IconButton aria-label={t('LIST.ACTION_ON', { action: t('ACTION.DELETE'), name })} onClick={onDelete}>
        <Glyph name="remove" />
      </IconButton>
    </Box>
  );
}
