export default {
  'UNDELIVERED.TITLE': 'Undelivered Mail',
  'UNDELIVERED.HINT':
    'Mail that is stuck is tried again by itself for five days. What was given up is listed for two weeks and is never sent: its reader must ask again.',
  'UNDELIVERED.NONE': 'Nothing is stuck',
  'UNDELIVERED.STUCK': 'Stuck',
  'UNDELIVERED.GIVEN_UP': 'Given up',
  'UNDELIVERED.CAUSE': 'Cause: %{cause}',
  'UNDELIVERED.WRITTEN': 'Written %{time}',
  'UNDELIVERED.ATTEMPTS': 'Attempts: %{count}',
  'UNDELIVERED.TRIED_UNTIL': 'Tried until %{time}',
  'UNDELIVERED.GIVEN_UP_AT': 'Given up %{time}',
  'UNDELIVERED.RETRY': 'Try again now',
  'UNDELIVERED.RETRYING': 'What is stuck is being tried again. It leaves this list once it is sent.',
  'UNDELIVERED.PAGES': 'Pages',
};
