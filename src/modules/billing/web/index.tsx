import BillingIcon from '@mui/icons-material/CreditCardOutlined';
import { customize, session, t, type Feature } from 'haven-console/web';
import { lazy, type ReactNode } from 'react';

const invoices = (): Promise<typeof import('./InvoiceScreens')> => import('./InvoiceScreens');

/** The reasons for voiding that the server gives by itself are English words. */
const OWN_REASONS = new Map([
  ['Plan changed', 'BILLING.REASON_CHANGED'],
  ['Plan cancelled', 'BILLING.REASON_CANCELLED'],
  ['Account blocked', 'BILLING.REASON_BLOCKED'],
]);

function VoidReason({ record: { voidReason } }: { record: { voidReason: string | null } }): ReactNode {
  const key = OWN_REASONS.get(voidReason ?? '');
  return key ? t(key) : voidReason;
}

const billing: Feature = {
  counts: [{ entity: 'invoice', label: 'DASHBOARD.OPEN_INVOICES', filter: () => ({ status: 'open' }) }],
  fallbackPath: () => (session.get()?.user.role.roleName === 'therapist' ? '/billing' : undefined),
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
    customize('payment', {
      inputs: {
        amount: lazy(() => import('./PaymentInput')),
        invoiceId: lazy(() => import('./InvoiceInput')),
      },
      deleteWarning: 'BILLING.PAYMENT_DELETE_WARNING',
    }),
    customize('invoice', {
      cells: { voidReason: VoidReason },
      openAt: ({ id }) => `/invoices/view/${id}`,
      rowActions: [
        {
          label: 'BILLING.RECORD_PAYMENT',
          permission: 'accounting.create',
          when: ({ status }) => status === 'open',
          to: ({ id }) => `/invoices/${id}/payments/create`,
        },
        { label: 'BILLING.PAYMENTS', to: ({ id }) => `/invoices/${id}/payments` },
        {
          label: 'BILLING.VOID',
          permission: 'accounting.update',
          when: ({ status }) => status !== 'void',
          Dialog: lazy(() => import('./VoidDialog')),
        },
      ],
    }),
  ],
};

export default { billing };
