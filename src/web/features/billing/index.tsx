import BillingIcon from '@mui/icons-material/CreditCardOutlined';
import { lazy, type ReactNode } from 'react';
import { session } from '../../data/session';
import { customize } from '../../resource/customize';
import type { Feature } from '../../shell/feature';
import { Amount } from './Amount';

const inputs = (): Promise<typeof import('./AmountInputs')> => import('./AmountInputs');
const invoices = (): Promise<typeof import('./InvoiceScreens')> => import('./InvoiceScreens');

const amount = ({ record }: { record: Parameters<typeof Amount>[0] }): ReactNode => <Amount {...record} />;

export const billing: Feature = {
  screens: [
    { path: '/billing', permission: 'billing.read', Component: lazy(() => import('./BillingScreen')) },
    {
      path: '/billing/invoices/:id',
      permission: 'billing.read',
      Component: lazy(async () => ({ default: (await invoices()).OwnInvoice })),
    },
    {
      path: '/invoices/view/:id',
      permission: 'accounting.read',
      Component: lazy(async () => ({ default: (await invoices()).AnyInvoice })),
    },
  ],
  menu: [
    {
      title: 'BILLING.TITLE',
      path: '/billing',
      icon: BillingIcon,
      order: 140,
      permission: 'billing.read',
      when: () => session.get()?.user.role.roleName === 'therapist',
    },
  ],
  customizations: [
    customize('plan', {
      cells: { amount },
      inputs: { amount: lazy(async () => ({ default: (await inputs()).PriceInput })) },
    }),
    customize('payment', {
      cells: { amount },
      inputs: { amount: lazy(async () => ({ default: (await inputs()).PaymentInput })) },
    }),
    customize('invoice', {
      cells: { amount, paidAmount: ({ record }) => <Amount amount={record.paidAmount} currency={record.currency} /> },
      openAt: ({ id }) => `/invoices/view/${id}`,
      rowActions: [
        {
          label: 'BILLING.RECORD_PAYMENT',
          permission: 'accounting.create',
          when: ({ status }) => status === 'open',
          to: ({ id }) => `/invoices/${id}/payments/create`,
        },
        { label: 'BILLING.PAYMENTS', to: ({ id }) => `/invoices/${id}/payments` },
      ],
    }),
  ],
};
