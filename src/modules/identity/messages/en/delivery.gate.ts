export default {
  'API.SMS_NUMBER_REFUSED': 'The SMS service refuses this number, so no code was sent',
  'API.SMS_UNAVAILABLE': 'The SMS service is not available. Try again later.',
};
