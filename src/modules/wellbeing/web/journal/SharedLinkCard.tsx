import { Box, Button, TextField } from '@mui/material';
import { revokeLink, type SharedLink } from 'haven-console/client';
import { Badge, confirm, copyText, formatMinute, t, useAction } from 'haven-console/web';
import type { ReactNode } from 'react';

const COLORS: Record<SharedLink['state'], string> = {
  waiting: 'info',
  opened: 'success',
  expired: 'muted',
  revoked: 'muted',
};

interface SharedLinkCardProps {
  entryId: number;
  link: SharedLink;
  onChanged(): unknown;
}

export function SharedLinkCard({ entryId, link, onChanged }: SharedLinkCardProps): ReactNode {
  const { id, link: address, state, notes, openedAt, expiryTime } = link;
  const revoke = useAction(async () => {
    if (await confirm({ title: t('SHARE.REVOKE_TITLE'), body: t('SHARE.REVOKE_BODY'), danger: true }))
      await revokeLink(entryId, id).finally(onChanged);
  });
  return (
    <Box component="article" className="panel" sx={{ display: 'grid', gap: 1, p: 1.5 }}>
      <div>
        <Badge color={COLORS[state]}>{t(`SHARE.STATE.${state}`)}</Badge>{' '}
        <small className="muted">
          {t(openedAt ? 'SHARE.OPENED_AT' : 'SHARE.UNTIL', { time: formatMinute(openedAt ?? expiryTime) })}
        </small>
      </div>
      {notes && <div className="prose">{notes}</div>}
      {state === 'waiting' && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          <TextField
            value={address}
            onFocus={({ target }) => target.select()}
            slotProps={{ htmlInput: { readOnly: true, 'aria-label': t('SHARE.LINK') } }}
            sx={{ flex: '1 1 200px' }}
          />
          <Button variant="outlined" onClick={() => void copyText(address)}>
            {t('SHARE.COPY')}
          </Button>
          <Button color="error" disabled={revoke.isPending} onClick={() => void revoke.run()}>
            {t('SHARE.REVOKE')}
          </Button>
        </Box>
      )}
    </Box>
  );
}
