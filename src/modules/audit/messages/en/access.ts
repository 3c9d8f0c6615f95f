export default {
  'ACCESS.TAB': 'Access',
  'ACCESS.OWN': 'Who has seen my data',
  'ACCESS.LINK_HOLDER': 'Somebody with a link',
  'ACCESS.NONE': 'No access by anybody else is recorded.',
  'ACCESS.NONE_THEN': 'No access by anybody else is recorded for this period.',
  'ACCESS.NOT_KEPT': 'This server keeps no such record.',
  'ACCESS.EXPORT': 'Export as CSV',
  'ACCESS.TYPE_A_NAME': 'Type a name',
};
