export default {
  'SIGNUP.ROLE_THERAPIST': 'Therapist',
};
