import { Button } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { endOneLogin, endOtherLogins, listLogins, type LoginSession } from 'haven-console/client';
import {
  askAndSignOut,
  Badge,
  confirm,
  formatMinute,
  hasMessage,
  Loader,
  LoadFailure,
  PageHeader,
  t,
  toast,
  useAction,
} from 'haven-console/web';
import { useState, type ReactNode } from 'react';
import { PageNumbers } from './PageNumbers';
import './login-sessions.css';

const SIZE = 25;

const HEADINGS = ['LOGINS.BROWSER', 'LOGINS.DEVICE', 'LOGINS.OS', 'LOGINS.ADDRESS', 'LOGINS.LAST_ACTIVE'];

const known = (text: string | null): string => text ?? t('LOGINS.UNKNOWN');

const deviceOf = ({ deviceType }: LoginSession): string =>
  hasMessage(`LOGINS.TYPE.${deviceType}`) ? t(`LOGINS.TYPE.${deviceType}`) : known(deviceType);

const nameOf = ({ browser, osType, ipaddress }: LoginSession): string =>
  [known(browser), osType, ipaddress].filter(Boolean).join(', ');

function Row({ login, onEnd }: { login: LoginSession; onEnd(): void }): ReactNode {
  return (
    <tr>
      <td>
        <strong>{known(login.browser)}</strong>{' '}
        {login.isCurrent && <Badge color="success">{t('LOGINS.CURRENT')}</Badge>}
      </td>
      <td>{deviceOf(login)}</td>
      <td>{known(login.osType)}</td>
      <td>{known(login.ipaddress)}</td>
      <td>{formatMinute(login.lastActive)}</td>
      <td className="row-actions">
        <Button
          size="small"
          aria-label={t('LIST.ACTION_ON', { action: t('LOGINS.END'), name: nameOf(login) })}
          onClick={onEnd}
        >
          {t('LOGINS.END')}
        </Button>
      </td>
    </tr>
  );
}

export default function LoginSessions(): ReactNode {
  const [page, setPage] = useState(1);
  const { data, error, refetch } = useQuery({
    queryKey: ['login-sessions', page],
    queryFn: async () => (await listLogins({ page, size: SIZE })).response,
    placeholderData: keepPreviousData,
  });
  const pages = Math.max(1, Math.ceil((data?.count ?? 0) / SIZE));
  if (data && page > pages) setPage(pages);
  // Without a login, it ends all the others.
  const end = useAction(async (login?: LoginSession) => {
    if (login?.isCurrent) return askAndSignOut();
    const title = t(login ? 'LOGINS.END_TITLE' : 'LOGINS.END_OTHERS_TITLE');
    if (!(await confirm({ title, name: login && nameOf(login), body: t('LOGINS.END_BODY'), danger: true }))) return;
    await (login ? endOneLogin(login.id) : endOtherLogins()).finally(() => void refetch());
    toast('success', t('LOGINS.ENDED'));
  });
  return (
    <>
      <PageHeader
        title={t('LOGINS.TITLE')}
        aside={data && <Badge color="accent">{t('LIST.TOTAL', { count: data.count })}</Badge>}
      >
        <Button variant="outlined" disabled={!data || data.count < 2} onClick={() => void end.run()}>
          {t('LOGINS.END_OTHERS')}
        </Button>
      </PageHeader>
      {data ? (
        <div className="panel grid-scroll" role="region" tabIndex={0} aria-label={t('LOGINS.TITLE')}>
          <table className="grid login-sessions" style={{ marginTop: -1 }}>
            <thead>
              <tr>
                {HEADINGS.map((key) => (
                  <th key={key} scope="col">
                    {t(key)}
                  </th>
                ))}
                <th scope="col" className="row-actions">
                  <span className="visually-hidden">{t('LIST.ACTIONS')}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {data.rows.map((login) => (
                <Row key={login.id} login={login} onEnd={() => void end.run(login)} />
              ))}
            </tbody>
          </table>
          <PageNumbers count={pages} page={page} onChange={setPage} />
        </div>
      ) : error ? (
        <LoadFailure error={error} retry={refetch} />
      ) : (
        <Loader />
      )}
    </>
  );
}
