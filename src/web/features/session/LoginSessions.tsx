import { Button, Card, Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { endOneLogin, endOtherLogins, listLogins, type LoginSession } from '../../../generated/client';
import { signOut } from '../../data/auth-provider';
import { toastError } from '../../data/errors';
import { hasMessage, t } from '../../i18n';
import { formatMinute } from '../../i18n/format';
import { Badge } from '../../ui/Badge';
import { confirm, type Question } from '../../ui/confirm';
import { LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { PageHeader } from '../../ui/PageHeader';
import { toast } from '../../ui/toast';

const HEADINGS = [
  'LOGINS.BROWSER',
  'LOGINS.DEVICE',
  'LOGINS.OS',
  'LOGINS.ADDRESS',
  'LOGINS.LAST_ACTIVE',
  'LIST.ACTIONS',
];

const known = (text: string | null): string => text ?? t('LOGINS.UNKNOWN');

const deviceOf = ({ deviceType }: LoginSession): string =>
  hasMessage(`LOGINS.TYPE.${deviceType}`) ? t(`LOGINS.TYPE.${deviceType}`) : known(deviceType);

const nameOf = ({ browser, osType, ipaddress }: LoginSession): string =>
  [known(browser), osType, ipaddress].filter(Boolean).join(', ');

function Row({ login, onEnd }: { login: LoginSession; onEnd(): void }): ReactNode {
  return (
    <TableRow>
      <TableCell>
        <strong>{known(login.browser)}</strong>{' '}
        {login.isCurrent && <Badge color="success">{t('LOGINS.CURRENT')}</Badge>}
      </TableCell>
      <TableCell>{deviceOf(login)}</TableCell>
      <TableCell>{known(login.osType)}</TableCell>
      <TableCell>{known(login.ipaddress)}</TableCell>
      <TableCell>{formatMinute(login.lastActive)}</TableCell>
      <TableCell sx={{ position: 'sticky', right: 0, width: '1px', bgcolor: 'background.paper' }}>
        <Button
          size="small"
          aria-label={t('LIST.ACTION_ON', { action: t('LOGINS.END'), name: nameOf(login) })}
          onClick={onEnd}
        >
          {t('LOGINS.END')}
        </Button>
      </TableCell>
    </TableRow>
  );
}

export default function LoginSessions(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['login-sessions'],
    queryFn: async () => (await listLogins({ size: 1000 })).response,
  });
  const end = async (question: Pick<Question, 'title' | 'name'>, send: () => Promise<unknown>): Promise<void> => {
    if (!(await confirm({ ...question, body: t('LOGINS.END_BODY'), danger: true }))) return;
    await send().then(() => toast('success', t('LOGINS.ENDED')), toastError);
    await refetch();
  };
  const endOne = (login: LoginSession): void =>
    login.isCurrent
      ? signOut()
      : void end({ title: t('LOGINS.END_TITLE'), name: nameOf(login) }, () => endOneLogin(login.id));
  return (
    <>
      <PageHeader title={t('LOGINS.TITLE')} aside={data && <Badge>{t('LIST.TOTAL', { count: data.count })}</Badge>}>
        <Button
          variant="outlined"
          disabled={!data || data.count < 2}
          onClick={() => void end({ title: t('LOGINS.END_OTHERS_TITLE') }, endOtherLogins)}
        >
          {t('LOGINS.END_OTHERS')}
        </Button>
      </PageHeader>
      {data ? (
        <TableContainer component={Card} variant="outlined" sx={{ overflowX: 'auto' }}>
          <Table
            size="small"
            aria-label={t('LOGINS.TITLE')}
            sx={{ whiteSpace: 'nowrap', '& :is(th, td)': { height: 48, borderColor: 'divider' } }}
          >
            <TableHead>
              <TableRow>
                {HEADINGS.map((key) => (
                  <TableCell key={key} sx={{ color: 'text.secondary', fontWeight: 600 }}>
                    {t(key)}
                  </TableCell>
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              {data.rows.map((login) => (
                <Row key={login.id} login={login} onEnd={() => endOne(login)} />
              ))}
            </TableBody>
          </Table>
        </TableContainer>
      ) : error ? (
        <LoadFailure error={error} retry={refetch} />
      ) : (
        <Loader />
      )}
    </>
  );
}
