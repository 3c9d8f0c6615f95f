export default {
  'USAGE.TITLE': 'Used by',
  'USAGE.OF': 'What uses %{name}',
  'USAGE.SHOW': 'Show what uses it',
  'USAGE.NONE': 'Nothing that you may read refers to this.',
};
