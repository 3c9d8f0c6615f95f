export default {
  'API.MISSING_API_KEY': 'The X-Api-Key header is missing',
  'API.INVALID_API_KEY': 'Invalid API key',
  'API.API_KEY_EXPIRED': 'The API key has expired',
  'API.CLIENT_FROZEN': 'This client is frozen',
  'API.NO_PREVIOUS_API_KEY': 'This client has no previous key',
  'API.CLIENT_ALREADY_EXISTS': 'Client already exists',
  'API.SOFTWARE_ALREADY_EXISTS': 'Software name already exists',
  'API.PLATFORM_ALREADY_EXISTS': 'Platform already exists',
  'VALIDATION.NOT_NONE': 'Must not be "none"',
  'VALIDATION.ALPHANUMERIC': 'Use up to 40 letters and digits',
};
