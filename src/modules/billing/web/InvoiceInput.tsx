import type { ReactNode } from 'react';
import type { InputProps } from '../../resource/kinds/kind';
import { ReferencePicker } from '../../resource/kinds/reference';

/** Offers the invoices that can be paid. */
export default function InvoiceInput(props: InputProps<number[]>): ReactNode {
  return <ReferencePicker {...props} multiple={false} among={{ status: 'open' }} />;
}
