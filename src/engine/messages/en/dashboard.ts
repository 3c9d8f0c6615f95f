export default {
  'DASHBOARD.PRACTICE': 'Practice',
  'DASHBOARD.CONTENT': 'Content',
  'DASHBOARD.THERAPISTS': 'Therapists',
  'DASHBOARD.RECENT_ENTRIES': 'Entries in 7 days',
  'DASHBOARD.OPEN_INVOICES': 'Awaiting payment',
};
