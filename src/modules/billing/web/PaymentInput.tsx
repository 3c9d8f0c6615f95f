import { AmountInput, useScreen, type InputProps, type Records } from 'haven-console/web';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';

/** A payment is in the currency of its invoice. */
export default function PaymentInput(props: InputProps<string>): ReactNode {
  const picked = useWatch({ name: 'invoiceId' }) as number | null | undefined;
  const id = useScreen().parent?.id ?? picked ?? undefined;
  const { data } = useGetOne<Records['invoice']>('invoice', { id }, { enabled: id !== undefined });
  return <AmountInput {...props} currency={data?.currency ?? ''} disabled={!data} />;
}
