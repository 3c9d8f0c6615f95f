export default {
  'DASHBOARD.OVERVIEW': 'Overview',
  'DASHBOARD.CONTENT': 'Content',
};
