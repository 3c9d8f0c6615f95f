export default {
  'API.NO_LONGER_MATCHES': 'It was changed meanwhile, and no longer matches the filters',
  'API.SELECTION_CHANGED': 'The number of matching records is now %{count}, so nothing was changed. Check the list.',
  'API.TASK_DELAYED': 'This has begun, but cannot be finished just now. The server will finish it by itself.',
  'API.TASK_NOT_STOPPABLE': 'This cannot be stopped half way',
  'API.TASK_OWNER_GONE': 'It stopped, because whoever started it has signed out',
  'API.TASK_STOPPED': 'It was stopped',
  'API.TOO_MANY_IN_BATCH': 'At most %{max} rows can be changed at once',
};
