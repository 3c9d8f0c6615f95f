import { Box, Button, Pagination, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { dismissMessages, retryMessages, undeliveredMessages, type UndeliveredMessage } from 'haven-console/client';
import {
  Badge,
  EmptyState,
  formatMinute,
  Loader,
  LoadFailure,
  PageHeader,
  t,
  toast,
  useAction,
} from 'haven-console/web';
import { useState, type ReactNode } from 'react';

const PAGE_SIZE = 25;
/** Delivery changes the queue without any write that the socket would announce. */
const POLL_MS = 3000;

function Item({ message, onDismiss }: { message: UndeliveredMessage; onDismiss(): void }): ReactNode {
  const { to, subject, cause, attempts, createdAt, expiresAt, givenUpAt } = message;
  const facts = [
    createdAt && t('UNDELIVERED.WRITTEN', { time: formatMinute(createdAt) }),
    t('UNDELIVERED.ATTEMPTS', { count: attempts }),
    givenUpAt
      ? t('UNDELIVERED.GIVEN_UP_AT', { time: formatMinute(givenUpAt) })
      : expiresAt && t('UNDELIVERED.TRIED_UNTIL', { time: formatMinute(expiresAt) }),
  ];
  const row = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, px: 2, py: 1.5 };
  return (
    <Box component="li" sx={{ ...row, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <Box sx={{ flex: '1 1 260px', overflowWrap: 'anywhere' }}>
        <strong>{to}</strong>{' '}
        <Badge color={givenUpAt ? 'error' : 'warning'}>
          {t(givenUpAt ? 'UNDELIVERED.GIVEN_UP' : 'UNDELIVERED.STUCK')}
        </Badge>
        <div>{subject ?? 'SMS'}</div>
        <div>{t('UNDELIVERED.CAUSE', { cause })}</div>
        <small className="muted">{facts.filter(Boolean).join(' · ')}</small>
      </Box>
      {givenUpAt && (
        <Button
          size="small"
          aria-label={t('LIST.ACTION_ON', { action: t('ACTION.REMOVE'), name: to })}
          onClick={onDismiss}
        >
          {t('ACTION.REMOVE')}
        </Button>
      )}
    </Box>
  );
}

export default function Undelivered(): ReactNode {
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useQuery({
    queryKey: ['undelivered', 'list', page],
    queryFn: async ({ signal }) => (await undeliveredMessages({ page, size: PAGE_SIZE }, { signal })).response,
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
  });
  const retry = useAction(async () => {
    await retryMessages();
    toast('info', t('UNDELIVERED.RETRYING'));
  });
  const dismiss = useAction((id: number) => dismissMessages({ ids: [id] }).then(() => refetch()), {
    subjectOf: (id) => id,
  });
  const pages = Math.max(1, Math.ceil((data?.count ?? 0) / PAGE_SIZE));
  if (data && page > pages) setPage(pages);
  return (
    <>
      <PageHeader
        title={t('UNDELIVERED.TITLE')}
        aside={data && <Badge color="accent">{t('LIST.TOTAL', { count: data.count })}</Badge>}
      >
        <Button variant="outlined" disabled={!data?.count || retry.isPending} onClick={() => void retry.run()}>
          {t('UNDELIVERED.RETRY')}
        </Button>
      </PageHeader>
      <Typography color="textSecondary" sx={{ mb: 2, maxWidth: 720 }}>
        {t('UNDELIVERED.HINT')}
      </Typography>
      {!data && (error ? <LoadFailure error={error} retry={refetch} /> : <Loader />)}
      {data?.count === 0 && <EmptyState title={t('UNDELIVERED.NONE')} />}
      {Boolean(data?.count) && (
        <Box component="ul" className="panel" sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {data?.rows.map((message) => (
            <Item key={message.id} message={message} onDismiss={() => void dismiss.run(message.id)} />
          ))}
        </Box>
      )}
      {pages > 1 && (
        <Pagination
          size="small"
          count={pages}
          page={page}
          aria-label={t('UNDELIVERED.PAGES')}
          getItemAriaLabel={(type, number) => (type === 'page' ? String(number) : t(`LIST.PAGE.${type}`))}
          onChange={(_event, chosen) => setPage(chosen)}
          sx={{ mt: 2 }}
        />
      )}
    </>
  );
}
