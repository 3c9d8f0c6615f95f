export default {
  'API.BAD_ENCRYPTION_KEY': 'Bad encryption key',
  'API.ENCRYPTION_REQUIRED': 'This call must be encrypted',
};
