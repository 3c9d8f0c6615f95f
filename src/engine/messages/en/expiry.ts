export default {
  'EXPIRY.PAST_TITLE': 'Save with an expiry in the past?',
};
