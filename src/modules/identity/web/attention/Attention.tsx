import ChevronIcon from '@mui/icons-material/ChevronRight';
import WarningIcon from '@mui/icons-material/WarningAmberOutlined';
import { Card, CardActionArea, Typography } from '@mui/material';
import { useSuspenseQuery } from '@tanstack/react-query';
import { needsAttention, type AttentionItem } from 'haven-console/client';
import { formatNumber, hasMessage, hasStatus, t } from 'haven-console/web';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** Time passes and deliveries fail without any write that the socket would announce. */
const POLL_MS = 30_000;

const ROW = { display: 'flex', justifyContent: 'start', gap: 1.5, px: 2, py: 1.25, borderRadius: 0 };

/** Null if the server could not say. A backend of one's own may lack the call. */
async function fetchItems(): Promise<AttentionItem[] | null> {
  try {
    const { response } = await needsAttention();
    return Array.isArray(response) ? response : [];
  } catch (error) {
    return hasStatus(error, 404) ? [] : null;
  }
}

function Item({ kind, count, message, link }: AttentionItem): ReactNode {
  const key = `NOTIFICATION.${kind}`;
  return (
    <CardActionArea component={Link} to={link} sx={{ ...ROW, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <WarningIcon color="warning" fontSize="small" />
      <Typography sx={{ flex: 1 }}>{hasMessage(key) ? t(key, { subject: formatNumber(count) }) : message}</Typography>
      <ChevronIcon color="action" fontSize="small" />
    </CardActionArea>
  );
}

/** It stands first, so the dashboard waits for it rather than be pushed down. */
export default function Attention(): ReactNode {
  const { data: items } = useSuspenseQuery({
    queryKey: ['attention'],
    queryFn: fetchItems,
    networkMode: 'always',
    refetchOnMount: 'always',
    refetchInterval: POLL_MS,
  });
  if (items?.length === 0) return null;
  return (
    <section>
      <Typography variant="h2" sx={{ mb: 1.5 }}>
        {t('ATTENTION.TITLE')}
      </Typography>
      <Card variant="outlined">
        {items?.map((item) => <Item key={item.kind} {...item} />) ?? (
          <Typography color="textSecondary" sx={ROW}>
            {t('ATTENTION.UNKNOWN')}
          </Typography>
        )}
      </Card>
    </section>
  );
}
