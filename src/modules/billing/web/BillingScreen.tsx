import { Alert, Box, Button, Typography } from '@mui/material';
import type { InvoiceRecord, OwnBilling } from 'haven-console/client';
import { Badge, EmptyState, Loader, LoadFailure, PageHeader, t, useCan } from 'haven-console/web';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Plans } from './Plans';
import { labelFor, shown } from './invoice-parts';
import { creditText } from './questions';
import { useBilling } from './use-billing';

const COLUMNS = ['number', 'amount', 'status', 'planName', 'periodStart', 'periodEnd'] as const;

function Invoices({ invoices }: { invoices: InvoiceRecord[] }): ReactNode {
  if (invoices.length === 0) return <Typography color="textSecondary">{t('BILLING.NO_INVOICES')}</Typography>;
  return (
    <div className="panel grid-scroll" role="region" tabIndex={0} aria-label={t('BILLING.INVOICES')}>
      <table className="grid" style={{ marginTop: -1 }}>
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name} scope="col">
                {labelFor(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {invoices.map((invoice) => (
            <tr key={invoice.id}>
              <td>
                <Link className="opens" to={`/billing/invoices/${invoice.id}`}>
                  {invoice.number}
                </Link>
              </td>
              {COLUMNS.slice(1).map((name) => (
                <td key={name}>{shown(invoice, name)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** What an unpaid therapist can do about it. */
function adviceFor({ subscription, ifCancelled }: OwnBilling): string {
  if (!subscription) return 'BILLING.PICK';
  return ifCancelled.voided.length > 0 ? 'BILLING.AWAITING' : 'BILLING.NOTHING_TO_PAY';
}

function NotBilled(): ReactNode {
  return (
    <EmptyState title={t('API.ONLY_THERAPISTS_SUBSCRIBE')}>
      {useCan()('accounting.read') && (
        <Button variant="outlined" component={Link} to="/invoices">
          {t('BILLING.INVOICES')}
        </Button>
      )}
    </EmptyState>
  );
}

export default function BillingScreen(): ReactNode {
  const { data, error, refetch } = useBilling();
  const status = data?.billingStatus;
  const badge = status && <Badge color={status === 'paid' ? 'success' : 'warning'}>{t(`BILLING.${status}`)}</Badge>;
  return (
    <>
      <PageHeader title={t('BILLING.TITLE')} aside={<span role="status">{badge}</span>} />
      {!data && (error ? <LoadFailure error={error} retry={refetch} /> : <Loader />)}
      {status === null && <NotBilled />}
      {data && status && (
        <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'minmax(0, 1fr)' }}>
          {status === 'unpaid' && <Alert severity="warning">{t(adviceFor(data))}</Alert>}
          {data.credit.length > 0 && <Alert severity="info">{creditText(data.credit)}</Alert>}
          <Typography variant="h2">{t('BILLING.PLANS')}</Typography>
          <Plans {...data} />
          <Typography variant="h2" sx={{ mt: 1 }}>
            {t('BILLING.INVOICES')}
          </Typography>
          <Invoices invoices={data.invoices} />
        </Box>
      )}
    </>
  );
}
