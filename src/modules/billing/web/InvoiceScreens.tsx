import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Button } from '@mui/material';
import type { InvoiceRecord } from 'haven-console/client';
import { formatMoney, config, Loader, LoadFailure, NotFound, PageHeader, t, useCan } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { Link, useParams } from 'react-router';
import { labelFor, periodOf, shown } from './invoice-parts';
import { useBilling } from './use-billing';
import './invoice.css';

function Sheet({ invoice, back }: { invoice: InvoiceRecord; back: string }): ReactNode {
  const { id, number, status, amount, paidAmount, creditAmount, currency } = invoice;
  const mayRecord = useCan()('accounting.create') && status === 'open';
  const facts: [string, ReactNode][] = [
    [t('INVOICE.FROM'), config.groupName],
    [t('INVOICE.TO'), shown(invoice, 'userId') ?? t('RECORD.DELETED_USER')],
    [t('INVOICE.ISSUED'), shown(invoice, 'createdAt')],
    [labelFor('status'), shown(invoice, 'status')],
  ];
  if (invoice.voidReason) facts.push([labelFor('voidReason'), shown(invoice, 'voidReason')]);
  const lines: [string, number][] = [
    [`${invoice.planName}, ${periodOf(invoice)}`, amount],
    ...(creditAmount > 0 ? [[labelFor('creditAmount'), creditAmount] as [string, number]] : []),
    [labelFor('paidAmount'), paidAmount - creditAmount],
    [t('INVOICE.DUE'), status === 'void' ? 0 : amount - paidAmount],
  ];
  return (
    <div className="invoice">
      <PageHeader title={t('INVOICE.TITLE', { number })}>
        <Button component={Link} to={back}>
          {t('ACTION.GO_BACK')}
        </Button>
        {mayRecord && (
          <Button variant="outlined" component={Link} to={`/invoices/${id}/payments/create`}>
            {t('BILLING.RECORD_PAYMENT')}
          </Button>
        )}
        <Button variant="contained" startIcon={<PrintIcon />} onClick={() => print()}>
          {t('INVOICE.PRINT')}
        </Button>
      </PageHeader>
      <article className="panel">
        <dl>
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt className="muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <table>
          <tbody>
            {lines.map(([label, sum]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{formatMoney(sum, currency)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {status === 'open' && <p className="muted">{t('INVOICE.HOW_TO_PAY', { group: config.groupName, number })}</p>}
      </article>
    </div>
  );
}

export function OwnInvoice(): ReactNode {
  const { id } = useParams();
  const { data, error, isFetching, refetch } = useBilling();
  const invoice = data?.invoices.find((one) => String(one.id) === id);
  if (invoice) return <Sheet invoice={invoice} back="/billing" />;
  if (error) return <LoadFailure error={error} retry={refetch} />;
  return isFetching ? <Loader /> : <NotFound />;
}

export function AnyInvoice(): ReactNode {
  const { data, error, refetch } = useGetOne<InvoiceRecord>('invoice', { id: Number(useParams().id) });
  if (data) return <Sheet invoice={data} back="/invoices" />;
  return error ? <LoadFailure error={error} retry={refetch} /> : <Loader />;
}
