export default {
  'NOTIFICATION.overdueInvoices': 'Overdue invoices: %{subject}',
};
