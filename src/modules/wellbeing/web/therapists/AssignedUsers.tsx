import { Button } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { therapistUsers } from 'haven-console/client';
import { EmptyState, following, formatDay, labelOf, Loader, LoadFailure, t, useCan } from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { PageNumbers, Status, userField } from '../../../identity/web';
import { entriesPath } from '../journal/entries-path';

const SIZE = 10;
const COLUMNS = ['firstName', 'lastName', 'email', 'status', 'createdAt'];

interface AssignedUsersProps {
  therapistId: number;
  onRemove?(userId: number): void;
}

const actionOn = (action: string, { firstName, lastName }: { firstName: string; lastName: string }): string =>
  t('LIST.ACTION_ON', { action: t(action), name: `${firstName} ${lastName}` });

export function AssignedUsers({ therapistId, onRemove }: AssignedUsersProps): ReactNode {
  const [page, setPage] = useState(1);
  const mayReadJournals = useCan()('journalEntries.read');
  const { data, error, refetch } = useQuery({
    queryKey: ['user', 'assigned', therapistId, page],
    queryFn: async () => (await therapistUsers({ therapistId, page, size: SIZE })).response,
    meta: following('user'),
    placeholderData: keepPreviousData,
  });
  if (error) return <LoadFailure error={error} retry={refetch} />;
  if (!data) return <Loader />;
  const pages = Math.max(1, Math.ceil(data.count / SIZE));
  if (page > pages) setPage(pages);
  const rows = data.rows.filter(({ userDetail }) => userDetail?.email);
  if (rows.length === 0) return <EmptyState title={t('THERAPIST.NO_USERS')} hint={t('THERAPIST.NO_USERS_HINT')} />;
  return (
    <>
      <div className="grid-scroll" role="region" tabIndex={0} aria-label={t('THERAPIST.USERS')}>
        <table className="grid">
          <thead>
            <tr>
              {COLUMNS.map((name) => (
                <th key={name} scope="col">
                  {labelOf(userField(name).label)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ userId, userDetail: user }) => (
              <tr key={user.email}>
                <td>
                  <Link className="opens" to={`/users/${userId}`}>
                    {user.firstName}
                  </Link>
                </td>
                <td>{user.lastName}</td>
                <td>{user.email}</td>
                <td>
                  <Status record={user} />
                </td>
                <td>{formatDay(user.createdAt)}</td>
                <td className="row-actions">
                  {mayReadJournals && (
                    <Button
                      size="small"
                      component={Link}
                      to={entriesPath(userId)}
                      aria-label={actionOn('JOURNAL.OF_USER', user)}
                    >
                      {t('JOURNAL.OF_USER')}
                    </Button>
                  )}
                  {onRemove && (
                    <Button size="small" aria-label={actionOn('ACTION.REMOVE', user)} onClick={() => onRemove(userId)}>
                      {t('ACTION.REMOVE')}
                    </Button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <PageNumbers count={pages} page={page} onChange={setPage} />
    </>
  );
}
