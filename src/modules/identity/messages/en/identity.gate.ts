export default {
  'API.INVALID_CREDENTIALS': 'Invalid email or password.',
  'API.USER_NOT_ALLOWED': 'This account is not allowed on the web. Please use the mobile app.',
  'API.USER_BLOCKED': 'This account is blocked. Please contact an administrator.',
  'API.USER_NOT_VERIFIED': 'This account is not active yet. Please verify your email.',
  'API.EMAIL_ALREADY_REGISTERED': 'The email address is already registered',
  'API.PHONE_ALREADY_EXISTS': 'Phone number already exists',
  'ACTION.SUBMIT': 'Submit',
  'TOASTER.FORM_FAIL': 'Please correct the marked fields',
};
