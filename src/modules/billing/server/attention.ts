import { daysFromNow, type Feature } from 'haven-console/server';
import { listedConcern } from '../../identity/server';

export const attention: Feature = {
  attention: [
    listedConcern({
      kind: 'overdueInvoices',
      text: 'Overdue invoices: %{subject}',
      entity: 'invoice',
      // A period is paid for in advance, so its invoice is due on its first day.
      filter: () => ({ status: 'open', periodStart_lte: daysFromNow(-1).slice(0, 10) }),
    }),
  ],
};
