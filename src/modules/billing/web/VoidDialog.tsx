import { voidInvoice, type InvoiceRecord } from 'haven-console/client';
import { ActionDialog, formatMoney, t, toast, type Entity } from 'haven-console/web';
import type { ReactNode } from 'react';
import { fieldNamed } from './invoice-parts';

export default function VoidDialog({
  record: { id, number, paidAmount, currency },
  ...props
}: {
  entity: Entity;
  record: InvoiceRecord;
  onClose(): void;
}): ReactNode {
  const credit = t('BILLING.VOID_CREDIT', { amount: formatMoney(paidAmount, currency) });
  return (
    <ActionDialog<{ voidReason: string }>
      {...props}
      title={t('LIST.ACTION_ON', { action: t('BILLING.VOID'), name: number })}
      hint={`${t('BILLING.VOID_HINT')} ${paidAmount > 0 ? credit : ''}`}
      fields={[{ ...fieldNamed('voidReason'), required: true }]}
      submitLabel={t('BILLING.VOID')}
      submit={async ({ voidReason }) => {
        await voidInvoice(id, { reason: voidReason });
        toast('success', t('BILLING.VOIDED', { number }));
      }}
    />
  );
}
