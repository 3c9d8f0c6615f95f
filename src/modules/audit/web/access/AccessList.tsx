import { Box, Button, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { accessToPerson, getExportAccessToPersonUrl, type DataAccess } from 'haven-console/client';
import {
  Badge,
  catalog,
  editors,
  fetchFile,
  formatNumber,
  formatSecond,
  hasStatus,
  language,
  Loader,
  LoadFailure,
  saveFile,
  session,
  t,
  useAction,
  useCan,
  type Field,
} from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { PageNumbers } from '../../../identity/web';
import { accessedThing } from '../../contract/access';
import { nameOf } from '../events/names';

const PAGE_SIZE = 10;

const WHEN: Field = { name: 'at', kind: 'dateTime', label: { en: 'Date', ru: 'Дата' } };
const Range = editors.dateTime.Filter;

function Item({ access }: { access: DataAccess }): ReactNode {
  const { user, action, createdAt, ipaddress } = access;
  return (
    <Box component="li" sx={{ py: 1, borderTop: 1, borderColor: 'divider', overflowWrap: 'anywhere' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
        <strong>{user ? nameOf('user', user) : t('ACCESS.LINK_HOLDER')}</strong>
        <Badge>{nameOf('action', action)}</Badge>
        <span>{accessedThing(catalog, access, language.get())}</span>
      </Box>
      <small className="muted">
        <time dateTime={createdAt}>{formatSecond(createdAt)}</time>
        {ipaddress && ` · ${ipaddress}`}
      </small>
    </Box>
  );
}

/** Who else has seen, taken or changed this person's data. */
export default function AccessList({ userId }: { userId: number }): ReactNode {
  const [range, setRange] = useState<Record<string, unknown>>({});
  const [page, setPage] = useState(1);
  const period = { from: range.at_gte as string | undefined, to: range.at_lte as string | undefined };
  const { data, error, refetch } = useQuery({
    queryKey: ['access', userId, period, page],
    queryFn: async ({ signal }) =>
      (await accessToPerson(userId, { ...period, page, size: PAGE_SIZE }, { signal })).response,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const mayExport = useCan()('systemEvent.export') || userId === session.get()?.user.id;
  const download = useAction(async () =>
    saveFile(
      await fetchFile(getExportAccessToPersonUrl(userId, { ...period, labels: language.get() })),
      `access-${userId}.csv`,
    ),
  );
  const narrow = (changes: Record<string, unknown>): void => {
    setRange((before) => ({ ...before, ...changes }));
    setPage(1);
  };
  // A backend of one's own may lack the call.
  if (hasStatus(error, 404)) return <Typography color="textSecondary">{t('ACCESS.NOT_KEPT')}</Typography>;
  return (
    <>
      <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))' }}>
        {Range && <Range field={WHEN} values={range} onChange={narrow} />}
      </Box>
      {error ? <LoadFailure error={error} retry={refetch} /> : !data && <Loader />}
      {data && !error && (
        <>
          <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1, my: 1.5 }}>
            <Typography color="textSecondary" role="status">
              {data.count > 0
                ? t('LIST.TOTAL', { count: formatNumber(data.count) })
                : t(period.from || period.to ? 'ACCESS.NONE_THEN' : 'ACCESS.NONE')}
            </Typography>
            {mayExport && data.count > 0 && (
              <Button size="small" variant="outlined" disabled={download.isPending} onClick={() => void download.run()}>
                {t('ACCESS.EXPORT')}
              </Button>
            )}
          </Box>
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
            {data.rows.map((access) => (
              <Item key={access.id} access={access} />
            ))}
          </Box>
          <PageNumbers count={Math.ceil(data.count / PAGE_SIZE)} page={page} onChange={setPage} />
        </>
      )}
    </>
  );
}
