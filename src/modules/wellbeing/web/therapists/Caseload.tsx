import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { therapistChatCounts, therapistCounts } from 'haven-console/client';
import { formatNumber, t, useCan } from 'haven-console/web';
import type { ReactNode } from 'react';
import { AssignedUsers } from './AssignedUsers';

/** A therapist's part of the dashboard. */
export default function Caseload({ therapistId }: { therapistId: number }): ReactNode {
  const { data: people } = useQuery({ queryKey: ['user', 'counts'], queryFn: () => therapistCounts() });
  const { data: chat } = useQuery({
    queryKey: ['chat', 'counts'],
    queryFn: () => therapistChatCounts(),
    enabled: useCan()('chat.read'),
  });
  const figures = Object.entries({
    'THERAPIST.ACTIVE_USERS': people?.response.activeUsers,
    'THERAPIST.PENDING_USERS': people?.response.pendingUsers,
    'THERAPIST.ENTRIES': people?.response.journalEntries,
    'THERAPIST.CHATS': chat?.response.chats,
    'THERAPIST.UNREAD': chat?.response.unreadMessages,
  });
  return (
    <section className="panel" style={{ overflow: 'hidden' }}>
      <Typography variant="h2" sx={{ p: 2, pb: 1 }}>
        {t('THERAPIST.YOUR_USERS')}
      </Typography>
      <Box
        component="dl"
        sx={{ display: 'flex', flexWrap: 'wrap', gap: '8px 32px', minHeight: 72, m: 0, px: 2, pb: 2 }}
      >
        {figures.map(
          ([label, count]) =>
            count !== undefined && (
              <div key={label}>
                <dt className="muted">{t(label)}</dt>
                <dd style={{ margin: 0, fontSize: 22, fontWeight: 650 }}>{formatNumber(count)}</dd>
              </div>
            ),
        )}
      </Box>
      <AssignedUsers therapistId={therapistId} />
    </section>
  );
}
