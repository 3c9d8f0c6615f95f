import { ReferencePicker, type InputProps } from 'haven-console/web';
import type { ReactNode } from 'react';

/** Offers the invoices that can be paid. */
export default function InvoiceInput(props: InputProps<number | null>): ReactNode {
  return <ReferencePicker {...props} among={{ status: 'open' }} />;
}
