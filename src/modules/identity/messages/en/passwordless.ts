export default {
  'API.SIGN_IN_AGAIN': 'Sign out and in again, then make this change within five minutes',
  'FACTORS.RECENT_SIGN_IN': 'Your account uses no password, so this works for five minutes after you sign in.',
};
